// The rows above and below the editor: opening files, choosing one, and what was detected.
import { html, nothing, type TemplateResult } from 'lit';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import { runningMessages } from '../../../i18n/messages/running.js';
import type { Translator } from '../../../i18n/translator.js';
import { type Dialect, DIALECTS, PLATFORMS } from '../../../runtimes/console/platforms.js';
import { CODE_PAGES, type CodePage, UTF_8 } from '../../../runtimes/source/code-pages.js';
import type { Encoding } from '../../../runtimes/source/encodings.js';
import { menu } from '../../../ui/views/menu.js';
import { button, select } from '../../../ui/views/widgets.js';
import { earlierCode } from '../../editor/earlier-code.js';
import type { FileActions } from '../files/file-actions.js';
import { languageOf } from '../launch.js';

const AUTOMATIC = 'automatic';

const PAGE_NAMES: Record<CodePage, string> = {
  437: 'CP437 ═░é',
  852: 'CP852 ═░ł',
  866: 'CP866 ═░я',
  932: 'Shift JIS あ',
  936: 'GBK 汉',
  949: 'EUC-KR 한',
  950: 'Big5 漢',
  1250: 'CP1250 ł',
  1251: 'CP1251 я',
  1252: 'CP1252 é',
  [UTF_8]: 'UTF-8',
};

const encodingName = (encoding: Encoding) =>
  encoding === 'UTF-16' ? encoding : PAGE_NAMES[encoding].replace(/ \S+$/, '');

function picker(label: string, isFolder: boolean, fileActions: FileActions): TemplateResult {
  const open = ({ currentTarget }: { currentTarget: HTMLElement }) =>
    (currentTarget.nextElementSibling as HTMLElement).click();
  const take = ({ target }: { target: HTMLInputElement }) => {
    fileActions.pick([...(target.files ?? [])]);
    target.value = '';
  };
  return html`<button @click=${open}>${label}</button><input type="file" hidden multiple ?webkitdirectory=${isFolder} @change=${take} />`;
}

export function fileRow(fileActions: FileActions, isReadOnly: boolean, t: Translator<ProgramKey>): TemplateResult {
  const { workspace, file } = fileActions;
  const { texts, encodings, language } = workspace.project;
  const running = runningMessages(t.language);
  const nameOf = (path: string) => {
    const encoding = encodings[path];
    return encoding && encoding !== UTF_8 ? `${path} (${encodingName(encoding)})` : path;
  };
  const rarer = [
    button(t('download'), () => fileActions.download()),
    button(t('fileNew'), () =>
      fileActions.add(prompt(t('fileName'), language === 'python' ? 'helpers.py' : 'snake.h')),
    ),
    button(t('fileRemove'), () => fileActions.remove()),
    button(running('resetCode'), () => workspace.replaceWith(), { isIdle: workspace.isUntouched }),
  ];
  const pickers = [picker(t('openFiles'), false, fileActions), picker(t('openFolder'), true, fileActions)];
  const actions = [...pickers, menu(t('fileMore'), 'more', rarer)];
  return html`<div class="row files">
    ${select({ label: t('file'), values: Object.keys(texts), chosen: file, nameOf, choose: (path) => fileActions.open(path) })}
    ${isReadOnly ? nothing : actions}
  </div>`;
}

/** A list whose first choice is what was detected. */
function choice<T>(
  label: string,
  values: readonly T[],
  chosen: T | undefined,
  inForce: T,
  name: (value: T) => string,
  choose: (value?: T) => void,
  t: Translator<ProgramKey>,
) {
  const nameOf = (value: T | typeof AUTOMATIC) => {
    if (value !== AUTOMATIC) return name(value);
    return chosen === undefined ? t('detected', { name: name(inForce) }) : t('detect');
  };
  const list = select<T | typeof AUTOMATIC>({
    label,
    values: [AUTOMATIC, ...values],
    chosen: chosen ?? AUTOMATIC,
    nameOf,
    choose: (value) => choose(value === AUTOMATIC ? undefined : value),
  });
  return html`<label><span class="muted">${label}</span>${list}</label>`;
}

export function settingsRow({ workspace }: FileActions, t: Translator<ProgramKey>): TemplateResult {
  const { project } = workspace;
  const { choices } = workspace.program;
  const platformName = (dialect: Dialect) => PLATFORMS[dialect].name;
  const main = () =>
    choice(
      t('mainFile'),
      project.mains,
      choices.main,
      project.main ?? '',
      String,
      (main) => workspace.choose({ main }),
      t,
    );
  const { hasSettings } = languageOf(project);
  const dialect = () =>
    choice(
      t('dialect'),
      DIALECTS,
      choices.dialect,
      project.dialect,
      platformName,
      (dialect) => workspace.choose({ dialect }),
      t,
    );
  // The encoding of a script that is not in Unicode is a guess too, which the user must be able to put right.
  const page = hasSettings ? project.codePage : project.savedIn;
  const codePage = (inForce: CodePage) =>
    choice(
      t('codePage'),
      CODE_PAGES,
      choices.codePage,
      inForce,
      (each) => PAGE_NAMES[each],
      (codePage) => workspace.choose({ codePage }),
      t,
    );
  return html`<div class="row settings">
    ${hasSettings ? dialect() : nothing}
    ${page ? codePage(page) : nothing}
    ${project.mains.length > 1 ? main() : nothing}
  </div>
  <div class="row">${earlierCode(workspace, runningMessages(t.language))}</div>
  ${workspace.fitsHandIn ? nothing : html`<p class="muted">${t('notHandedIn')}</p>`}`;
}
