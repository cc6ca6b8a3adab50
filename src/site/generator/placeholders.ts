// Fills a lesson's {{…}}: a scene, a fact about one, or the label of a button.
import { type HTMLElement, parse } from 'node-html-parser';
import type { ConventionName } from '../../core/structures/convention.js';
import type { Language } from '../../i18n/registry.js';
import { errorAt } from './errors.js';
import { factsAbout, hasFacts } from './facts.js';
import { controlOf } from './labels.js';
import { masked } from './prose.js';

export const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const FACT = /^(?<subject>[^.=]+?)\s*\.(?<name>\w+)\s*(?:=\s*(?<expected>.+))?$/s;
const LATER = /^(?<id>.+?)\s*(?<sign>[+-])\s*(?<ticks>\d+)$/;
const LABEL = /^label\.([\w.-]+)$/;

/** Elements by their ids. */
export type Scenes = Map<string | undefined, HTMLElement>;

interface Context {
  scenes?: Scenes;
  convention?: ConventionName;
  language?: Language;
  /** Is given a scene, and returns the text that stands for it. */
  place(scene: HTMLElement): string;
}

/** An id may end in a dash and a number, so the whole of it is tried first. */
function subjectOf(subject: string, figures: Scenes): { id?: string; element?: HTMLElement; ticksLater: number } {
  if (figures.has(subject)) return { element: figures.get(subject), ticksLater: 0 };
  const { id = subject, sign, ticks } = LATER.exec(subject)?.groups ?? {};
  return { id, element: figures.get(id), ticksLater: Number(`${sign}${ticks}`) };
}

function fact(
  { subject = '', name = '', expected }: Record<string, string>,
  figures: Scenes,
  convention?: ConventionName,
): string {
  const { id, element, ticksLater } = subjectOf(subject, figures);
  if (!element) throw new Error(`no game or queue has the id "${id}"`);
  const facts = factsAbout(element, ticksLater, convention);
  const known = Object.keys(facts).filter((key) => facts[key] !== undefined);
  if (!known.includes(name)) throw new Error(`the facts here are ${known.join(', ')}`);
  const value = String(facts[name]);
  if (expected !== undefined && expected.replace('−', '-') !== value) throw new Error(`the engine gives ${value}`);
  return value.replace('-', '−');
}

/** The games and queues by id. The lesson's own come last, to outrank the shared scenes. */
function figuresIn(prose: string, scenes: Scenes): Scenes {
  const own = parse(prose.replaceAll('\0', '')).querySelectorAll('*');
  const elements = [...scenes.values(), ...own].filter(hasFacts);
  return new Map(elements.map((element) => [element.attrs.id, element]));
}

/**
 * `{{id}}` is the scene with that id, `{{id.pk}}` a fact about it, `{{id+2.pk}}` the same two ticks later, and
 * `{{id.pk = 3}}` a check too.
 */
export function fillPlaceholders(
  text: string,
  { scenes = new Map(), convention, language = 'en', place }: Context,
): string {
  const prose = masked(text);
  const figures = figuresIn(prose, scenes);

  function fill(placeholder: string, inside: string, isInCode: boolean): string {
    const parts = FACT.exec(inside)?.groups;
    const namesFigure = parts && subjectOf(parts.subject ?? '', figures).element;
    if (namesFigure) return fact(parts, figures, convention);
    // Code has braces of its own, as in {{1, 2}}.
    if (isInCode) return placeholder;

    const [, label] = LABEL.exec(inside) ?? [];
    if (label) return controlOf(label, language);
    if (parts) return fact(parts, figures, convention);
    const scene = scenes.get(inside);
    if (scene) return place(scene);
    const orScene = scenes.size > 0 ? `, or name one of the scenes: ${[...scenes.keys()].join(', ')}` : '';
    throw new Error(`write it as {{id.fact}}${orScene}`);
  }

  return text.replace(PLACEHOLDER, (placeholder, inside, offset) => {
    try {
      return fill(placeholder, inside.trim(), prose[offset] === '\0');
    } catch (error) {
      throw errorAt(placeholder, error);
    }
  });
}
