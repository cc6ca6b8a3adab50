import { drawn, find, findAll, mount, textOf } from './support.js';

export async function mountOne(kind, attributes = '') {
  const element = await mount(`<${kind}-visualizer ${attributes}></${kind}-visualizer>`);
  const changes = [];
  element.addEventListener('snake-change', ({ detail: { operation, item, ok } }) =>
    changes.push(`${operation} ${item} ${ok}`),
  );
  await drawn();
  return { element, changes };
}

export const pointersOf = (element) => findAll(element, '.pointer code').map(textOf);
export const storyOf = (element) => textOf(find(element, '.story'));
export const nodesOf = (element) => findAll(element, '[role=option] .slot:not(.link) .value').map(textOf);
export const nodeBox = (element, item) =>
  findAll(element, '[role=option] .slot:not(.link)')
    .find((node) => textOf(node) === item)
    .firstElementChild.getBoundingClientRect();
