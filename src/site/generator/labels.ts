// A lesson names a button by its key in the elements' catalogue, so that the two agree in every language.
import './messages.js';
import { type Language, translationOf } from '../../i18n/registry.js';
import { translatorsFor } from '../../i18n/translator.js';
import { ICON_PATHS } from '../../ui/views/icons.js';
import { escapeHtml } from './escape.js';

/** These buttons show only an icon, at least on a phone. */
const ICONS: Record<string, keyof typeof ICON_PATHS> = {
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
function labelOf(path: string, language: Language): string {
  const [key = '', name = 'game'] = path.split('.').reverse();
  const english = translationOf(name, 'en');
  if (!english?.[key]) throw new Error(`src/i18n/locales/en/ has no message ${name}.${key}`);
  return translatorsFor(name, english)(language)(key);
}

/** The button as the text shows it. */
export function controlOf(path: string, language: Language): string {
  const icon = Object.hasOwn(ICONS, path) && ICONS[path];
  const picture = icon ? `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICON_PATHS[icon]}"></path></svg>` : '';
  const words = escapeHtml(labelOf(path, language));
  return `<b class="control">${icon === 'on' ? words + picture : picture + words}</b>`;
}

/** `dequeue*2 enqueue`, as the labels of the three buttons that a clicker presses. */
export function cueLabels(cues: string, language: Language): string[] {
  return (cues.match(/\S+/g) ?? []).flatMap((cue) => {
    const [path = '', times = 1] = cue.split('*');
    return Array(Number(times)).fill(labelOf(path, language));
  });
}
