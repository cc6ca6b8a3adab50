import { expect } from 'chai';
import { drawn, find, mount, mountGame, rendered, withMotion } from './support.js';

const TAGS = ['console-screen', 'queue-visualizer', 'deck-visualizer', 'grid-visualizer'];

function parsed(text) {
  const file = new DOMParser().parseFromString(text, 'image/svg+xml');
  expect(file.querySelector('parsererror')).to.equal(null);
  return file.documentElement;
}
const wordsIn = (text) => [...parsed(text).querySelectorAll('text')].map(({ textContent }) => textContent.trim());

/** The share of a picture's pixels that differ from its top right corner, when it is opened alone. */
async function inkedShare(text) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const context = Object.assign(document.createElement('canvas'), { width: 200, height: 200 }).getContext('2d');
  context.drawImage(image, 0, 0, 200, 200);
  const pixels = new Uint32Array(context.getImageData(0, 0, 200, 200).data.buffer);
  return pixels.filter((pixel) => pixel !== pixels[5 * 200 + 190]).length / pixels.length;
}

describe('toSVG', () => {
  for (const tag of TAGS) {
    for (const preset of ['classroom', 'digits']) {
      it(`of ${tag} in ${preset} is a plain file that stands alone`, async () => {
        await mountGame(`id="g" preset="${preset}" seed="7" pilot="greedy" tick="30" panels="narration"`);
        const text = (await mount(`<${tag} for="g" theme="dark"></${tag}>`)).toSVG();
        const file = parsed(text);
        expect(file.namespaceURI).to.equal('http://www.w3.org/2000/svg');
        expect(['rect', 'path', 'text']).to.include.members([
          ...new Set([...file.children].map(({ localName }) => localName)),
        ]);
        expect(text).not.to.match(/var\(|class=|style|href|NaN|undefined|Save picture|Watch|Follow|PNG/);
        expect(await inkedShare(text)).to.be.above(0.01);
      });
    }
  }

  it('has the words and values on show, on white, and leaves the element as it was', async () => {
    const queue = await mount('<queue-visualizer theme="dark" ops="+A +<b>&amp; -"></queue-visualizer>');
    await drawn();
    const before = queue.shadowRoot.innerHTML;
    const text = queue.toSVG();
    expect(wordsIn(text)).to.include.members(['A', '<b>&', 'pk', 'kk', '7', 'pk = 1']).and.not.include('Enqueue');
    expect(parsed(text).querySelector('rect').getAttribute('fill')).to.equal('rgb(255, 255, 255)');
    expect(queue.shadowRoot.innerHTML).to.equal(before);
  });

  it('leaves out the message about a bad attribute', async () => {
    const queue = await mount('<queue-visualizer capacity="3" pointers="one" show="array"></queue-visualizer>');
    expect(queue.error).to.include('pointers');
    expect(wordsIn(queue.toSVG())).to.eql(['0', '1', '2']);
  });

  it('is a blank with the values and pointers left out', async () => {
    const queue = await mount('<queue-visualizer capacity="3" ops="+A +B" show="array"></queue-visualizer>');
    expect(wordsIn(queue.toSVG())).to.eql(['0', '1', '2']);
  });

  it('shows the state of this moment, even in the middle of its motion', async () => {
    await withMotion();
    const queue = await mount('<queue-visualizer capacity="3" show="array values"></queue-visualizer>');
    queue.enqueue('Q');
    expect(wordsIn(queue.toSVG())).to.eql(['0', 'Q', '1', '2']);
  });

  it('works straight after the element is added, and keeps a console’s text as text', async () => {
    const screen = Object.assign(document.createElement('console-screen'), { cols: 12, rows: 2 });
    (await mount('<div></div>')).append(screen);
    screen.write(1, 1, 'a < b 蛇', 0x1e);
    expect(wordsIn(screen.toSVG())).to.include('a < b 蛇');
  });

  it('draws a figure that is hidden', async () => {
    const queue = await mount('<queue-visualizer hidden ops="+A" show="array values"></queue-visualizer>');
    expect(wordsIn(queue.toSVG())).to.include('A');
    await rendered();
    expect(find(queue, '.panel').offsetWidth).to.equal(0);
  });
});
