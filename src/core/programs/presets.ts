import { Arcade } from './arcade.js';
import { buildClassroom } from './bugs.js';
import { Digits } from './digits.js';
import type { Program, Setup } from './program.js';
import { Turbo } from './turbo.js';
import { Worm } from './worm.js';

export const PRESET_NAMES = ['classroom', 'digits', 'arcade', 'turbo', 'worm'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

interface Preset {
  build(setup: Setup): Program;
  /** The options that have an effect on it, besides those that every game takes. */
  takes: readonly (keyof Setup | 'cycle')[];
}

export const PRESETS: Record<PresetName, Preset> = {
  classroom: {
    build: buildClassroom,
    takes: [
      'capacity',
      'overflow',
      'cols',
      'rows',
      'structure',
      'convention',
      'placement',
      'collision',
      'paint',
      'bug',
      'cycle',
    ],
  },
  digits: { build: (setup) => new Digits(setup), takes: ['capacity'] },
  arcade: { build: (setup) => new Arcade(setup), takes: [] },
  turbo: { build: (setup) => new Turbo(setup), takes: ['capacity'] },
  worm: { build: (setup) => new Worm(setup), takes: [] },
};
