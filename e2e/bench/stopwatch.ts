/** Runs in the page before its own scripts. Every contender is timed by this one method. */
function install() {
  const counts = (window.counts = { links: 0, programs: 0, textures: 0 });
  const reader = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const centre = () => {
    const canvas = document.querySelector('[data-viewport] canvas, .ge_canvas');
    if (!canvas?.width) return '0,0,0';
    reader.clearRect(0, 0, 1, 1);
    reader.drawImage(canvas, canvas.width >> 1, canvas.height >> 1, 1, 1, 0, 0, 1, 1);
    return reader.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
  };

  let afterDraw;
  let queued = false;
  const after = (prototype, method, action) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      action();
      return original.apply(this, args);
    };
  };
  const noteDraw = () => {
    if (queued || !afterDraw) return;
    queued = true;
    queueMicrotask(() => ((queued = false), afterDraw?.()));
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    after(prototype, 'drawArrays', noteDraw);
    after(prototype, 'drawElements', noteDraw);
    after(prototype, 'linkProgram', () => counts.links++);
    after(prototype, 'createProgram', () => counts.programs++);
    after(prototype, 'deleteProgram', () => counts.programs--);
    after(prototype, 'createTexture', () => counts.textures++);
    after(prototype, 'deleteTexture', () => counts.textures--);
  }
  after(ImageBitmapRenderingContext.prototype, 'transferFromImageBitmap', noteDraw);

  let inputAt;
  const noteInput = ({ timeStamp }) => (inputAt ??= timeStamp);
  for (const type of ['keydown', 'beforeinput', 'pointerdown', 'pointermove', 'change', 'drop', 'hashchange'])
    addEventListener(type, noteInput, { capture: true });

  // Monaco takes its text from an EditContext, which sends no `beforeinput`.
  window.EditContext = class extends EditContext {
    constructor(options) {
      super(options);
      this.addEventListener('textupdate', noteInput);
    }
  };

  const start = (watch) => {
    const { links } = counts;
    inputAt = undefined;
    window.lap = new Promise((resolve, reject) => {
      watch(() => resolve({ time: performance.now() - (inputAt ?? 0), links: counts.links - links }));
      setTimeout(reject, 20_000, new Error('Nothing changed.'));
    });
  };
  window.untilPixel = () =>
    start((stop) => {
      const before = centre();
      afterDraw = () => centre() !== before && ((afterDraw = undefined), stop());
    });
  window.untilFrame = () => start((stop) => (afterDraw = () => (centre(), (afterDraw = undefined), stop())));
  window.untilText = (selector) =>
    start((stop) => {
      const text = () => [...document.querySelectorAll(selector)].map((each) => each.textContent).join('');
      const before = text();
      const observer = new MutationObserver(() => text() && text() !== before && (observer.disconnect(), stop()));
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  window.untilIdle = () => start((stop) => addEventListener('keyup', () => setTimeout(stop), { once: true }));
  window.watchStalls = (milliseconds) => {
    const end = performance.now() + milliseconds;
    window.lap = (async () => {
      let time = 0;
      for (let last = performance.now(); last < end; last = performance.now()) {
        await new Promise((resolve) => setTimeout(resolve));
        time = Math.max(time, performance.now() - last);
      }
      return { time };
    })();
  };

  let frameBegan;
  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => requestFrame((now) => ((frameBegan = performance.now()), callback(now)));
  window.recordFrames = () => {
    const frames = (window.frameTimes = []);
    afterDraw = () => (centre(), frames.push(performance.now() - frameBegan));
  };
  window.untilPixel();
}

export async function timedPage(browser, viewport = { width: 1366, height: 768 }) {
  const context = await browser.newContext({ viewport, serviceWorkers: 'block' });
  await context.addInitScript(install);
  return context.newPage();
}

/** From the first input event of an action until the middle of the picture, read back, has changed. */
export const toPixel = (page, action) => lap(page, action, () => window.untilPixel());

/** Until the next frame has been read back, for a picture that is still and whose middle may stay as it is. */
export const toFrame = (page, action) => lap(page, action, () => window.untilFrame());

/** Until the elements that a selector finds hold some other text. */
export const toText = (page, selector, action) => lap(page, action, (css) => window.untilText(css), selector);

/** Until the page has dealt with a key and is free again. */
export const toIdle = (page, action) => lap(page, action, () => window.untilIdle());

/** The longest that another key would have had to wait, in the time after an action. */
export const longestStall = (page, action) => lap(page, action, () => window.watchStalls(1500));

async function lap(page, action, arm, argument) {
  // Work that the last action left for later is not charged to this one, or to another contender.
  await page.waitForTimeout(350);
  await page.evaluate(arm, argument);
  await action();
  const result = await page.evaluate(() => window.lap);
  await page.waitForTimeout(150);
  return result;
}
