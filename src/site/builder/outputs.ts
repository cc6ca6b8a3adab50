import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { frameCode } from '../../core/input/markup.js';
import { present } from '../../core/structures/checked.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { copyField } from '../../ui/controllers/clipboard.js';
import { builderText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { pageAddress, scriptAddress } from './addresses.js';

const FRAME_HEIGHT = 720;

async function copy({ target }: { target: Element }): Promise<void> {
  const box = present(target.closest('.output'));
  const status = present(box.querySelector('[role=status]'));
  status.textContent = gameMessages(PAGE_LANGUAGE)(await copyField(present(box.querySelector('textarea'))));
}

/** "Copied" must not outlive the text that was. */
const output = (name: 'link' | 'embed' | 'frame', button: string, text: string) => html`<div class="output">
  <label>${t(name)}<textarea name=${name} readonly autocomplete="off" rows="3" .value=${text}></textarea></label>
  <div>${keyed(text, html`<p role="status"></p>`)}<button @click=${copy}>${button}</button></div>
</div>`;

export function outputs(link: string, embed: string, script: string, title: string): TemplateResult {
  const frame = frameCode(pageAddress('frame.html') + new URL(link).hash, title, FRAME_HEIGHT);
  const download = html`<a href=${scriptAddress(script)} download>${script}</a>`;
  return html`${output('link', t('copyLink'), link)}${output('embed', t('copyEmbed'), embed)}
    ${output('frame', t('copyFrame'), frame)}
    <p>${t.phrase('reach', { script: download })}</p>`;
}
