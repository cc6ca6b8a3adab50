import type { CodeLanguage } from '../../core/input/look.js';
import type { Translator } from '../../i18n/translator.js';
import type { Swipe } from '../../ui/controllers/touch.js';
import type { GameFrame } from '../../ui/frames/frame.js';
import type { Tab } from '../../ui/frames/requests.js';
import type { Controls } from './controls.js';
import type { GameParts } from './parts.js';

/** All that the widget is drawn from. */
export interface GameView {
  frame: GameFrame;
  controls: Controls;
  parts: GameParts;
  tab?: Tab;
  codeLanguage: CodeLanguage;
  hasMenus: boolean;
  hasFocus: boolean;
  swipe: Swipe;
  say: Translator;
}
