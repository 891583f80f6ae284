/** From the start of the navigation. A browser keeps showing the page before for about as long. */
const LONGEST_MILLISECONDS = 500;

/**
 * For the page's head. `data-arriving` keeps a chapter unpainted, because a first frame that competes with laying out
 * and painting the text takes twice as long. A page that opens further down is not held.
 */
export const ARRIVAL_SCRIPT = `if(!location.hash){let d=document.documentElement.dataset;d.arriving='';setTimeout(()=>delete d.arriving,${LONGEST_MILLISECONDS}-performance.now())}`;

/** Shows the page once its picture is there, or once it has waited long enough. */
export async function arrive(picture: Promise<unknown>): Promise<void> {
  const { dataset } = document.documentElement;
  if (dataset.arriving === undefined) return;
  await Promise.race([
    picture,
    new Promise((resolve) => setTimeout(resolve, LONGEST_MILLISECONDS - performance.now())),
  ]);
  delete dataset.arriving;
}
