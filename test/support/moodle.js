// Moodle's SCORM 1.2 client and server, as far as saving goes. The behaviour is that of mod/scorm/datamodels/scorm_12.js.

const RANGED = /(score\.(raw|min|max)|weighting)$/;
const FORMATS = [
  [RANGED, /^-?\d{0,3}(\.\d*)?$/],
  [/lesson_status$/, /^(passed|completed|failed|incomplete|browsed)$/],
  [/core\.exit$/, /^(time-out|suspend|logout|)$/],
  [/suspend_data$/, /^.{0,4096}$/s],
  [/time$/, /^\d{2,4}:\d\d:\d\d$/],
  [/\.type$/, /^(true-false|choice|fill-in|matching|performance|sequencing|likert|numeric)$/],
  [/\.result$/, /^(correct|wrong|unanticipated|neutral)$/],
];

/**
 * One learner's attempt. While `isReachable` is false, requests are lost, and a commit then does as `onLoss` says:
 * it returns 'false', throws, or returns 'true' all the same.
 */
export class Moodle {
  /** What the server holds. */
  tracks = {};
  isReachable = true;

  constructor({ learner = 'one', onLoss = 'false' } = {}) {
    Object.assign(this, { learner, onLoss });
  }

  get marks() {
    return JSON.parse(this.tracks['cmi.suspend_data'] ?? '{"entries":{}}').entries.exit?.marks;
  }

  get grade() {
    return `${this.tracks['cmi.core.score.raw']} ${this.tracks['cmi.core.lesson_status']}`;
  }

  get interactions() {
    return Object.keys(this.tracks).flatMap((name) =>
      /^cmi\.interactions\.\d+\.id$/.test(name) ? [this.tracks[name]] : [],
    );
  }

  startNewAttempt() {
    this.tracks = {};
  }

  /** The API of a launch. It reads its own copy of the data, and never the server's. */
  launch(mode = 'normal') {
    const status = this.tracks['cmi.core.lesson_status'];
    const entry = this.tracks['cmi.core.exit'] === 'suspend' ? 'resume' : '';
    const data = {
      ...this.tracks,
      'cmi.core.student_id': this.learner,
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
      'cmi.core.lesson_status': status ?? 'not attempted',
      'cmi.core.entry': status ? entry : 'ab-initio',
      'cmi.interactions._count': this.interactions.length,
    };
    let sent = { ...data };

    const commit = () => {
      const changed = Object.entries(data).filter(([name, value]) => value !== sent[name] && !name.endsWith('_count'));
      // They count as sent before the request is made.
      sent = { ...data };
      if (!this.isReachable && this.onLoss === 'throw') throw new DOMException('Failed to load', 'NetworkError');
      if (!this.isReachable) return this.onLoss;
      for (const [name, value] of changed) this.tracks[name] = String(value);
      return 'true';
    };
    return {
      LMSInitialize: () => 'true',
      LMSGetLastError: () => '0',
      LMSGetValue: (name) => data[name] ?? '',
      LMSSetValue(name, value) {
        if (FORMATS.some(([element, format]) => element.test(name) && !format.test(value))) return 'false';
        const place = /^cmi\.interactions\.(\d+)\./.exec(name)?.[1];
        if (place > data['cmi.interactions._count']) return 'false';
        if (Number(place) === data['cmi.interactions._count']) data['cmi.interactions._count']++;
        data[name] = RANGED.test(name) ? Number(value) : value;
        return 'true';
      },
      LMSCommit: commit,
      LMSFinish: commit,
    };
  }
}
