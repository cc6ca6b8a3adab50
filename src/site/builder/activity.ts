import { FORMATS, STRUCTURE_NAMES } from '../../core/input/formats.js';
import { readLink } from '../../core/input/link.js';
import { scriptCode, tagCode } from '../../core/input/markup.js';
import type { StructureFormat } from '../../core/input/structure-setup.js';
import { wordsOf } from '../../core/input/typed-text.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { builderText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { questionTitle, shortTitle } from '../question-title.js';
import type { Choices } from './fields.js';

// A structure, or a question on one, as the builder makes it. The same choices give the preview, the link and the embed code.

const VERSION = '2';
const OF_BOTH = ['pointers', 'lang', 'theme'];
const OF_THE_PICTURE = ['show', 'code-language'];
const OF_THE_QUIZ = ['ask', 'questions', 'seed', 'worksheet'];

interface Tag {
  name: string;
  attributes: Record<string, string | true>;
  text?: string;
}

const some = (choices: Choices, names: string[]): Choices =>
  Object.fromEntries(names.flatMap((name) => (choices[name] ? [[name, choices[name]]] : [])));

export const formatIn = ({ structure }: Choices): StructureFormat =>
  FORMATS[STRUCTURE_NAMES.find((name) => name === structure) ?? 'queue'];

export const tagOf = ({ name }: StructureFormat) => `${name}-visualizer` as const;

/** What a quiz is to make up, where that is not a plain queue. */
function drawnStructure({ structure, ends, storage }: Choices): string | undefined {
  if (structure === 'list' && storage === 'array') return 'table';
  return structure ?? (ends === 'both' ? 'deque' : undefined);
}

/** The choices that count. `drawn` leaves the structure to the seed, and `then` is the quiz's own `ops`. */
export function effectiveChoices(choices: Choices): Choices {
  const { name, attributes } = formatIn(choices);
  const ofTheState = [...attributes, ...(name === 'queue' ? [] : ['structure'])];
  if (!choices.ask) return some(choices, [...ofTheState, ...OF_THE_PICTURE, ...OF_BOTH]);
  const ofTheKind = { queue: ['convention', 'ends'], stack: ['structure'], list: ['structure', 'storage'] }[name];
  const ofTheQueue = choices.drawn ? ['drawn', ...ofTheKind] : [...ofTheState, 'then'];
  return some(choices, [...ofTheQueue, ...OF_THE_QUIZ, ...OF_BOTH, 'text', 'title']);
}

/** Differs from one question to the next, so that each keeps its own marks, and several can share a page. */
function idFor(choices: Choices): string {
  const hash = [...JSON.stringify(choices)].reduce((sum, char) => (Math.imul(sum, 31) + char.charCodeAt(0)) >>> 0, 0);
  return hash.toString(36);
}

function tagsOf(choices: Choices): Tag[] {
  const { ask, drawn, then, text, title } = choices;
  const format = formatIn(choices);
  if (!ask)
    return [{ name: tagOf(format), attributes: some(choices, [...format.attributes, ...OF_THE_PICTURE, ...OF_BOTH]) }];

  const words = (name: string, text?: string): Tag[] =>
    text ? [{ name, attributes: some(choices, ['lang']), text }] : [];
  const wording = [...words('h2', title), ...words('p', text)];
  // A quiz's own `pointers` are a queue's. It takes any others from its subject.
  const ofNames = format.name === 'queue' ? [] : ['pointers'];
  const quiz = {
    id: `quiz-${idFor(choices)}`,
    ...some(choices, [...OF_THE_QUIZ, ...OF_BOTH.filter((name) => !ofNames.includes(name))]),
    // The class page shows its marks under this.
    'data-snake-title': shortTitle(title ?? text ?? questionTitle(wordsOf(ask), then)),
  };
  if (drawn)
    return [
      ...wording,
      {
        name: 'snake-quiz',
        attributes: {
          ...quiz,
          ...some({ ...choices, structure: drawnStructure(choices) ?? '' }, ['convention', 'structure']),
        },
      },
    ];

  // The quiz draws the structure itself, without the sums that would give the answer away.
  const id = `${format.name}-${idFor(choices)}`;
  return [
    ...wording,
    {
      name: tagOf(format),
      attributes: { id, hidden: true, ...some(choices, [...format.attributes, ...ofNames, 'lang']) },
    },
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

/** A structure with a mistake in it is shown, for the sake of its message. */
export function showActivity(root: Element, choices: Choices): void {
  const elements = tagsOf(choices).map(({ name, attributes, text = '' }) => {
    const element = Object.assign(document.createElement(name), { textContent: text });
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value === true ? '' : value);
    return element;
  });
  root.replaceChildren(...elements);
  const structure = root.querySelector(tagOf(formatIn(choices)));
  if (structure?.error) structure.hidden = false;
}

/** The element that a link from Share is for. It reads the address for itself. */
function sharedTag(link: Choices): string | undefined {
  const shared = STRUCTURE_NAMES.find((name) => link[name]);
  if (shared) return tagOf(FORMATS[shared]);
  // A question has a seed too.
  return !link.ask && readLink(location.hash) ? 'snake-game' : undefined;
}

/** The page that such a link opens. The bare page for frames is one too, and is also given links from Share. */
export function connectActivityPage(root: HTMLElement): void {
  const heading = document.getElementById('subject');
  const [usualHeading, usualTitle] = [heading?.textContent ?? document.title, document.title];
  // The page is written for a queue.
  const nameSubject = (link: Choices) => {
    const key = { stack: 'stack', list: 'linked' } as const;
    const name = (['stack', 'list'] as const).find((each) => link[each] || link.structure === each);
    const words = name ? gameMessages(PAGE_LANGUAGE)(key[name]) : usualHeading;
    heading?.replaceChildren(words);
    document.title = usualTitle.replace(usualHeading, words);
  };
  const show = () => {
    const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&')));
    const tag = sharedTag(link);
    nameSubject(link);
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
