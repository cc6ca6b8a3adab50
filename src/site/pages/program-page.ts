// The page "Run your program". Its address says which program is open: the first, an example, or one from a link.
import type { Bookmark } from '../../coding/console-program/bookmark.js';
import type { ConsoleProgram } from '../../coding/console-program/console-program.js';
import { numberFor } from '../../coding/console-program/files/draft.js';
import { present } from '../../core/structures/checked.js';
import { copyField } from '../../ui/controllers/clipboard.js';
import { formatProgramLink, readProgramLink } from './program-link.js';

const find = <T extends Element = HTMLElement>(selector: string) => present(document.querySelector<T>(selector));
const openProgram = () => find<ConsoleProgram>('console-program');

/** Shows one of the page's notices, or none. */
function tell(name?: string): void {
  for (const notice of document.querySelectorAll<HTMLElement>('[data-notice]'))
    notice.hidden = notice.dataset.notice !== name;
}

/** Each has an id of its own, and so a draft of its own: no example and no link takes the place of the pupil's work. */
function showExample(id: string): void {
  const template = [...document.querySelectorAll<HTMLTemplateElement>('template[data-example]')].find(
    ({ dataset }) => dataset.example === id,
  );
  if (template && openProgram().id !== template.content.firstElementChild?.id)
    openProgram().replaceWith(document.importNode(template.content, true));
}

function showLinked(bookmark: Bookmark): void {
  const program = document.createElement('console-program');
  program.id = `link-${(numberFor(bookmark.program.files) >>> 0).toString(36)}`;
  openProgram().replaceWith(program);
  void program.openAt(bookmark);
}

function followAddress(): void {
  const link = readProgramLink(location.hash);
  const named = new URLSearchParams(location.hash.slice(1)).get('example');
  // An anchor, such as that of the link that skips the header, names no program.
  if (!link && !named && location.hash) return;
  const anchors = [...document.querySelectorAll<HTMLAnchorElement>('a[data-example]')];
  const chosen =
    typeof link === 'object' ? undefined : (anchors.find(({ dataset }) => dataset.example === named) ?? anchors[0]);
  for (const anchor of anchors) anchor.ariaCurrent = anchor === chosen ? 'true' : null;
  find('.sharing textarea').hidden = true;
  tell(typeof link === 'string' ? link : undefined);
  if (typeof link === 'object') showLinked(link);
  else showExample(chosen?.dataset.example ?? '');
}

async function copyLink(): Promise<void> {
  const fragment = formatProgramLink(openProgram().bookmark());
  const field = find<HTMLTextAreaElement>('.sharing textarea');
  field.hidden = !fragment;
  field.value = new URL(fragment ?? '', location.href).href;
  tell(fragment ? await copyField(field) : 'tooLong');
}

export function connectProgramPage(): void {
  followAddress();
  addEventListener('hashchange', followAddress);
  find('.sharing button').addEventListener('click', () => void copyLink());
}
