import type { Sketch } from '../sketch/schema';
import { DraftBinding } from '../workbench/drafts/binding';
import { savedSketchAddress } from '../workbench/sharing/actions';
import type { Workbench } from '../workbench/workbench';
import { freshOpening, latestOpening, openingAt, type Opening } from './opening';

/** Which sketch the playground has open. The address follows it, so that reload and Back do as expected. */
export class Session {
  key = '';
  private readonly drafts: DraftBinding;

  constructor(
    readonly workbench: Workbench,
    noticeHost: HTMLElement,
  ) {
    this.drafts = new DraftBinding(workbench.store, noticeHost);
    workbench.store.subscribe((state, before, cause) => {
      if (state.sketch !== before.sketch && cause !== 'load') this.showAddress();
    });
    addEventListener('hashchange', () => void this.followAddress());
  }

  async open({ key, sketch, isSaved }: Opening): Promise<void> {
    if (!(await this.drafts.open(key, sketch))) return;
    this.key = key;
    document.documentElement.dataset.state = this.workbench.store.state.status;
    if (isSaved) this.showAddress();
  }

  /** Opens it beside the saved sketches, and saves it at once. */
  async start(sketch: Sketch): Promise<void> {
    const opening = freshOpening(sketch);
    history.pushState(null, '', savedSketchAddress(opening.key));
    await this.open(opening);
    this.workbench.store.changeSketch({}, 'page');
  }

  /** After the open sketch has been deleted. */
  async leaveFor(opening: Opening): Promise<void> {
    history.replaceState(null, '', location.pathname);
    await this.open(opening);
  }

  flush(): Promise<void> {
    return this.drafts.flush();
  }

  private showAddress(): void {
    const address = savedSketchAddress(this.key);
    if (address.endsWith(location.hash || '#')) return;
    // Where storage is blocked, a reload can still return to the link or the template.
    const origin = /^#(?:sketch|template)=/.test(location.hash) ? location.hash : undefined;
    history.replaceState({ origin }, '', address);
  }

  private async followAddress(): Promise<void> {
    const { hash } = location;
    // Such as the link that skips to the content.
    if (hash && !hash.includes('=')) return;
    document.documentElement.dataset.state = 'busy';
    const opening = (await openingAt(hash)) ?? (await latestOpening());
    if (hash !== location.hash) return;
    if (typeof opening === 'string') this.workbench.refuse(opening);
    else await this.open(opening);
  }
}
