// The HTML that Share and the builder offer to be pasted into another page.

/** Attributes by name. One that is empty or absent is not written. */
export type LookAttributes = Record<string, string | number | boolean | undefined>;

export const written = (attributes: LookAttributes) => Object.entries(attributes).filter(([, value]) => value);

const escaped = (text: unknown) =>
  String(text)
    .replaceAll('&', '&amp;')
    .replace(/["<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/** What a browser shows if it cannot run the script at all. */
const FALLBACK = 'This game needs JavaScript and a newer browser.';

export function tagCode(tag: string, attributes: LookAttributes, text = ''): string {
  const pairs = written(attributes).map(([name, value]) => (value === true ? name : `${name}="${escaped(value)}"`));
  return `<${[tag, ...pairs].join(' ')}>${escaped(text)}</${tag}>`;
}

/** A path on the teacher's own disk would mean nothing on another page, so there the file's name stands alone. */
export const scriptCode = (url: string | undefined, file: string): string =>
  tagCode('script', { src: url?.startsWith('http') ? url : file });

/** Markup that opens a game on another page. */
export const embedCode = (scriptUrl: string | undefined, replay: string, look: LookAttributes): string =>
  `${scriptCode(scriptUrl, 'snake-game.js')}\n${tagCode('snake-game', { replay, ...look }, FALLBACK)}`;

/** Markup that frames a link to the site's bare page. The height is for a host that does not fit a frame to its page. */
export const frameCode = (link: string, title: string, height: number): string =>
  tagCode('iframe', {
    src: link,
    title,
    width: '100%',
    height,
    allow: 'fullscreen; clipboard-write',
    frameborder: '0',
  });
