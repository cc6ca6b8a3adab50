/** Runs in the page. Lists the text that is cut off, leaves its box or its panel, or lies over other text. */
export function faultsOfText(host) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  // A listing scrolls, and the tag on the board is drawn over it.
  const isText = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, select, textarea, .scrolls, .marks, .close-up');

  const lines = within(host.shadowRoot)
    .filter(isText)
    .flatMap((element) =>
      [...element.childNodes]
        .filter((node) => node instanceof Text && node.data.trim())
        .flatMap((node) => {
          const range = new Range();
          range.selectNode(node);
          return [...range.getClientRects()].map((box) => ({ element, node, box }));
        }),
    );

  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  // A line's box is taller than its letters.
  const isOver = (a, b) => shared(a, b, 'left', 'right') > 2 && shared(a, b, 'top', 'bottom') > a.height * 0.4;

  function leavesPanel({ element, box }) {
    const room = element.closest('button, .panel, .note, .narration, .monitor, .frame').getBoundingClientRect();
    return shared(box, room, 'left', 'right') < box.width - 1 || shared(box, room, 'top', 'bottom') < box.height - 3;
  }

  /** A value in a ring may be turned, so its own corners are tried against the outline of its slot. */
  function leavesSlot({ element }) {
    const { x, width } = element.getBBox();
    const baseline = Number(element.getAttribute('y'));
    const capitals = baseline - element.getAttribute('font-size') * 0.65;
    const matrix = element.parentElement.getCTM().inverse().multiply(element.getCTM());
    const corners = [x + 0.5, x + width - 0.5].flatMap((across) =>
      [capitals, baseline].map((down) => new DOMPoint(across, down)),
    );
    const outline = element.parentElement.querySelector('path');
    return corners.some((corner) => !outline.isPointInFill(corner.matrixTransform(matrix)));
  }

  const isValue = ({ element }) => element.matches('.value');
  // The bar of controls sticks to the edge of a phone's screen, over whatever scrolls past.
  const inBar = ({ element }) => element.closest('.transport') !== null;
  const loose = lines.filter((line) => !isValue(line));
  return [
    ...lines
      .filter(isValue)
      .filter(leavesSlot)
      .map(({ node }) => `outside its slot: ${node.data}`),
    ...lines.filter(leavesPanel).map(({ node }) => `outside: ${node.data}`),
    ...loose.flatMap((line, place) =>
      loose
        .slice(0, place)
        .filter((other) => other.node !== line.node && inBar(other) === inBar(line) && isOver(line.box, other.box))
        .map((other) => `${line.node.data} over ${other.node.data}`),
    ),
  ];
}
