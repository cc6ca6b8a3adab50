// Copies what the browser has laid out into a file of plain SVG: rectangles, paths and text, with every style written
// as an attribute. Word processors read nothing else reliably.

type Attributes = Record<string, unknown>;

const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linejoin', 'paint-order', 'fill-opacity'];

const stylesOf = (element: Element, names: string[]): Attributes =>
  Object.fromEntries(names.map((name) => [name, valueOf(element, name)]));

const valueOf = (element: Element, name: string) =>
  getComputedStyle(element).getPropertyValue(name).replaceAll('px', '');

const typeOf = (element: Element): Attributes => ({
  ...stylesOf(element, ['font-size', 'font-weight']),
  // A word processor tries only one family, so it gets the generic one.
  'font-family': valueOf(element, 'font-family').split(', ').at(-1),
  'text-decoration': valueOf(element, 'text-decoration-line'),
});

function add(parent: Element, tag: string, attributes: Attributes, text = ''): Element {
  const element = parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  // XML allows no control characters, and SVG keeps only a single space between two words.
  element.textContent = text.replace(/[\p{Cc}\p{Cs}]/gu, ' ').replace(/^ | (?= |$)/g, '\u00a0');
  return element;
}

function addShape(file: Element, shape: SVGGraphicsElement): void {
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  const look = { ...stylesOf(shape, PAINT), transform: `matrix(${[a, b, c, d, e, f]})` };
  const { x, y, width, height } = shape.getBBox();
  if (shape instanceof SVGPathElement) add(file, 'path', { ...look, d: shape.getAttribute('d') });
  if (shape instanceof SVGRectElement) add(file, 'rect', { ...look, x, y, width, height });
  if (shape instanceof SVGTextElement && width > 0) {
    const place = { x: x + width / 2, y: shape.getStartPositionOfChar(0).y, 'text-anchor': 'middle' };
    add(file, 'text', { ...look, ...typeOf(shape), ...place, stroke: 'none', textLength: width }, shape.textContent);
  }
}

/** SVG does not wrap text, so each line is found from where its letters lie. */
function addText(file: Element, node: Text, parent: Element): void {
  const lines = new Map<number, { text: string; left: number; right: number }>();
  const letter = new Range();
  for (const { 0: char, index } of node.data.matchAll(/./gsu)) {
    letter.setStart(node, index);
    letter.setEnd(node, index + char.length);
    const { left, right, top, height } = letter.getBoundingClientRect();
    if (right === left) continue;
    const baseline = Math.round(top + height * 0.8);
    const line = lines.get(baseline) ?? { text: '', left };
    lines.set(baseline, { ...line, text: line.text + char, right });
  }
  const look = { ...typeOf(parent), fill: valueOf(parent, 'color') };
  for (const [y, { text, left, right }] of lines)
    add(file, 'text', { ...look, x: left, y, textLength: right - left }, text);
}

function addBox(file: Element, element: Element): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  const hasOutline = valueOf(element, 'outline-style') !== 'none' && !element.matches(':focus');
  const edge = hasOutline ? 'outline' : 'border-bottom';
  const edgeWidth = valueOf(element, `${edge}-width`);
  const background = valueOf(element, 'background-color');
  const fill = background.startsWith('rgba') ? 'none' : background;
  if (fill === 'none' && edgeWidth === '0') return;
  const stroke = { stroke: valueOf(element, `${edge}-color`), 'stroke-width': edgeWidth };
  add(file, 'rect', { x, y, width, height, rx: valueOf(element, 'border-top-left-radius'), fill, ...stroke });
}

function addAll(file: Element, element: Element): void {
  if (valueOf(element, 'display') === 'none' || element.matches('.unseen')) return;
  if (element.matches('path, rect, text')) return addShape(file, element as SVGGraphicsElement);
  addBox(file, element);
  for (const child of element.childNodes) {
    if (child instanceof Element) addAll(file, child);
    if (child instanceof Text) addText(file, child, element);
  }
}

/** An element as it looks now. */
export function snapshot(element: Element): string {
  const { x, y, width, height } = element.getBoundingClientRect();
  const file = add(document.createElement('div'), 'svg', { width, height, viewBox: [x, y, width, height].join(' ') });
  addAll(file, element);
  return new XMLSerializer().serializeToString(file);
}
