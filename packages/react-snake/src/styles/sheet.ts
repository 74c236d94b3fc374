import { windowOf } from '../page/window';

/** A sheet counts its own users, so that games share it with no state in the module. */
type SharedSheet = CSSStyleSheet & { snakeCss?: string; users: number };

/**
 * Styles the document or shadow root that holds `element`, until the returned function is called.
 * A constructed sheet needs no exception in a Content-Security-Policy.
 */
export function adoptSheet(element: Element, css: string): (() => void) | undefined {
  const owner = (element.isConnected ? element.getRootNode() : element.ownerDocument) as Document;
  const adopted = owner.adoptedStyleSheets as SharedSheet[] | undefined;
  if (!adopted) return; // The jsdom of a host's tests.
  let sheet = adopted.find((each) => each.snakeCss === css);
  if (!sheet) {
    sheet = Object.assign(new (windowOf(element).CSSStyleSheet)(), { snakeCss: css, users: 0 });
    sheet.replaceSync(css);
    owner.adoptedStyleSheets = [...adopted, sheet];
  }
  sheet.users++;
  return () => {
    sheet.users--;
    if (sheet.users === 0)
      owner.adoptedStyleSheets = owner.adoptedStyleSheets.filter((each) => each !== sheet);
  };
}
