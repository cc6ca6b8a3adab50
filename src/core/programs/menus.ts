import type { GameKey } from '../../i18n/translator.js';
import { DIFFICULTIES } from './arcade.js';
import type { PresetName } from './presets.js';

export type PageName = 'title' | 'difficulty' | 'over';

export interface Choice {
  label: GameKey;
  /** Matches the key's name or its place on the keyboard. */
  keys: RegExp;
  /** The page that it leads to; the game if absent. */
  page?: PageName;
  tickMs?: number;
}

/** What can be chosen on one page of a console program's menus. */
export function choicesOf(page: PageName, preset: PresetName): Choice[] {
  const beforeGame = preset === 'arcade' ? 'difficulty' : undefined;
  switch (page) {
    case 'title':
      return [{ label: 'start', keys: /./, page: beforeGame }];
    case 'difficulty':
      return DIFFICULTIES.map(({ name, tickMs }, place) => ({
        label: name,
        keys: RegExp(`^(Digit|Numpad)?${place + 1}$`),
        tickMs,
      }));
    case 'over':
      return [
        { label: 'playAgain', keys: /^(y|KeyY|Enter|Space)$/, page: beforeGame },
        { label: 'quit', keys: /^(n|KeyN|Escape)$/, page: 'title' },
      ];
  }
}
