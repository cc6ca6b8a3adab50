import { html, type TemplateResult } from 'lit';
import type { SearchKey } from '../../i18n/messages/search.js';
import type { Translator } from '../../i18n/translator.js';
import { sends } from '../../ui/frames/requests.js';
import { icon } from '../../ui/views/icons.js';
import { scrubber } from '../../ui/views/scrubber.js';
import { button } from '../../ui/views/widgets.js';
import type { SearchState } from './search-state.js';

/** Their names are not those of the game's own transport, which may stand right under them. */
export function controls(
  search: SearchState | undefined,
  isWatching: boolean,
  t: Translator<SearchKey>,
  say: Translator,
): TemplateResult {
  const { dequeues = 0, length = 0 } = search ?? {};
  const isAtStart = dequeues === 0;
  // Both labels take up room, so that the row never shifts.
  const watch = html`${icon(isWatching ? 'pause' : 'play')}<span class="stack">
    <span class=${isWatching ? 'spare' : ''}>${t('watch')}</span>
    <span class=${isWatching ? '' : 'spare'}>${say('pause')}</span>
  </span>`;

  return html`<div class="row controls transport">
    ${button(t('rewind'), sends({ type: 'restart' }), { content: icon('restart'), isIdle: isAtStart })}
    ${button(say('stepBack'), sends({ type: 'step', ticks: -1 }), { content: icon('back'), isIdle: isAtStart })}
    ${button(t('takeOut'), sends({ type: 'step', ticks: 1 }), {
      content: [t('takeOut'), icon('on')],
      isIdle: dequeues === length,
    })}
    ${button(isWatching ? say('pause') : t('watch'), sends({ type: 'playOrPause' }), { content: watch, isIdle: !search })}
    ${scrubber({ label: t('dequeues'), position: dequeues, length })}
  </div>`;
}
