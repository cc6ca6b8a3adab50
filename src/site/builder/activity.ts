import { readLink } from '../../core/input/link.js';
import { scriptCode, tagCode } from '../../core/input/markup.js';
import { wordsOf } from '../../core/input/typed-text.js';
import { builderText as t } from '../messages.js';
import { questionTitle, shortTitle } from '../question-title.js';
import type { Choices } from './fields.js';

// A queue, or a question on one, as the builder makes it. The same choices give the preview, the link and the embed code.

const VERSION = '2';
const OF_BOTH = ['pointers', 'lang', 'theme'];
const OF_THE_STATE = ['capacity', 'convention', 'overflow', 'start', 'items', 'ops'];
const OF_THE_PICTURE = ['show', 'code-language'];
const OF_THE_QUIZ = ['ask', 'questions', 'seed', 'worksheet'];

interface Tag {
  name: string;
  attributes: Record<string, string | true>;
  text?: string;
}

const some = (choices: Choices, names: string[]): Choices =>
  Object.fromEntries(names.flatMap((name) => (choices[name] ? [[name, choices[name]]] : [])));

/** The choices that count. `drawn` leaves the queue to the seed, and `then` is the quiz's own `ops`. */
export function effectiveChoices(choices: Choices): Choices {
  if (!choices.ask) return some(choices, [...OF_THE_STATE, ...OF_THE_PICTURE, ...OF_BOTH]);
  const ofTheQueue = choices.drawn ? ['drawn', 'convention'] : [...OF_THE_STATE, 'then'];
  return some(choices, [...ofTheQueue, ...OF_THE_QUIZ, ...OF_BOTH, 'text', 'title']);
}

/** Differs from one question to the next, so that each keeps its own marks, and several can share a page. */
function idFor(choices: Choices): string {
  const hash = [...JSON.stringify(choices)].reduce((sum, char) => (Math.imul(sum, 31) + char.charCodeAt(0)) >>> 0, 0);
  return hash.toString(36);
}

function tagsOf(choices: Choices): Tag[] {
  const { ask, drawn, then, text, title } = choices;
  if (!ask)
    return [{ name: 'queue-visualizer', attributes: some(choices, [...OF_THE_STATE, ...OF_THE_PICTURE, ...OF_BOTH]) }];

  const words = (name: string, text?: string): Tag[] =>
    text ? [{ name, attributes: some(choices, ['lang']), text }] : [];
  const wording = [...words('h2', title), ...words('p', text)];
  const quiz = {
    id: `quiz-${idFor(choices)}`,
    ...some(choices, [...OF_THE_QUIZ, ...OF_BOTH]),
    // The class page shows its marks under this.
    'data-snake-title': shortTitle(title ?? text ?? questionTitle(wordsOf(ask), then)),
  };
  if (drawn) return [...wording, { name: 'snake-quiz', attributes: { ...quiz, ...some(choices, ['convention']) } }];

  // The quiz draws the queue itself, without the sums that would give the answer away.
  const id = `queue-${idFor(choices)}`;
  return [
    ...wording,
    { name: 'queue-visualizer', attributes: { id, hidden: true, ...some(choices, [...OF_THE_STATE, 'lang']) } },
    { name: 'snake-quiz', attributes: { for: id, ...quiz, ...(then && { ops: then }) } },
  ];
}

export function activityCode(choices: Choices, scriptUrl: string): string {
  const tags = tagsOf(choices).map(({ name, attributes, text }) => tagCode(name, attributes, text));
  return [scriptCode(scriptUrl, 'snake-teaching.js'), ...tags].join('\n');
}

/** The version comes last, so that a link never ends in punctuation. */
export const activityLink = (page: string, choices: Choices): string =>
  `${page}#${new URLSearchParams({ ...choices, v: VERSION })}`;

/** A queue with a mistake in it is shown, for the sake of its message. */
export function showActivity(root: Element, choices: Choices): void {
  const elements = tagsOf(choices).map(({ name, attributes, text = '' }) => {
    const element = Object.assign(document.createElement(name), { textContent: text });
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value === true ? '' : value);
    return element;
  });
  root.replaceChildren(...elements);
  const queue = root.querySelector('queue-visualizer');
  if (queue?.error) queue.hidden = false;
}

/** The element that a link from Share is for. It reads the address for itself. */
function sharedTag(link: Choices): string | undefined {
  if (link.queue) return 'queue-visualizer';
  // A question has a seed too.
  return !link.ask && readLink(location.hash) ? 'snake-game' : undefined;
}

/** The page that such a link opens. The bare page for frames is one too, and is also given links from Share. */
export function connectActivityPage(root: HTMLElement): void {
  const show = () => {
    const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&')));
    const tag = sharedTag(link);
    const choices = tag ? {} : effectiveChoices(link);
    document.body.dataset.shows = choices.worksheet ?? 'screen';
    document.querySelector('snake-hand-in')?.toggleAttribute('hidden', !choices.ask || !!choices.worksheet);
    for (const output of document.querySelectorAll('output')) output.value = choices.seed ?? '';
    if (tag) root.replaceChildren(document.createElement(tag));
    else if ((link.v ?? VERSION) === VERSION) showActivity(root, choices);
    else root.textContent = t('otherVersion', { given: link.v, known: VERSION });
  };
  addEventListener('hashchange', show);
  document.querySelector('[name=print]')?.addEventListener('click', () => print());
  show();
}
