// A lesson names a button by its key in the elements' catalogue, so that the two agree in every language.
import * as english from '../../src/i18n/catalogues/en.js';
import * as voices from '../../src/i18n/voices.js';
import { ICON_PATHS } from '../../src/ui/views/icons.js';
import { escapeHtml } from './escape.js';

/** These buttons show only an icon, at least on a phone. */
const ICONS = {
  tickOn: 'on',
  tickBack: 'back',
  stepOn: 'on',
  stepBack: 'back',
  lineOn: 'on',
  lineBack: 'back',
  restart: 'restart',
  'search.rewind': 'restart',
};

/** `play` is a message of the game, and `race.finish` one of another part. */
function labelOf(path, language) {
  const [key, part = 'game'] = path.split('.').reverse();
  if (!english[part]?.[key]) throw new Error(`src/i18n/catalogues/en/ has no message ${part}.${key}`);
  return voices[`${part}Voices`][language](key);
}

/** The button as the text shows it. */
export function controlOf(path, language) {
  const icon = Object.hasOwn(ICONS, path) && ICON_PATHS[ICONS[path]];
  const picture = icon ? `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${icon}"></path></svg>` : '';
  const words = escapeHtml(labelOf(path, language));
  return `<b class="control">${ICONS[path] === 'on' ? words + picture : picture + words}</b>`;
}

/** `dequeue*2 enqueue`, as the labels of the three buttons that a clicker presses. */
export function cueLabels(cues, language) {
  return (cues.match(/\S+/g) ?? []).flatMap((cue) => {
    const [path, times = 1] = cue.split('*');
    return Array(Number(times)).fill(labelOf(path, language));
  });
}
