import type { QueueState } from '../../core/structures/queue.js';
import type { QuizKey } from '../../i18n/messages/quiz.js';
import type { Names } from '../../i18n/phrase.js';
import type { MessageArgs, Translator } from '../../i18n/translator.js';
import { coloured } from '../../ui/views/coloured.js';
import { namesOf } from '../../ui/views/names.js';
import type { Question } from './question.js';
import { promptOf, sentencesOn } from './statement.js';

/** Puts questions into words, in one language and with the teacher's pointer names. The quiz and the class page share it. */
export class QuestionText {
  constructor(
    readonly t: Translator<QuizKey>,
    readonly say: Translator,
    private names?: Names,
  ) {}

  namesIn(queue: QueueState): Names {
    return namesOf({ names: this.names, queue }, this.say);
  }

  /** Sentences about one queue. */
  sentences(queue: QueueState, keys: readonly QuizKey[], words: MessageArgs): unknown {
    return coloured(sentencesOn(queue, keys, words, this.t), this.namesIn(queue));
  }

  prompt(question: Question): unknown {
    return coloured(promptOf(question, this.t, this.say), this.namesIn(question.before.body));
  }
}
