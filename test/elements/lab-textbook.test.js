// What a lab takes from its page: the textbook's queue, and the languages that can be served.
import { expect } from 'chai';
import { openPage } from './lesson-page.js';
import { choose, find, findAll, rendered, textOf } from './support.js';

it('a change of textbook changes the starting code, but no draft', async () => {
  const { lab } = await openPage('<div><snake-lab></snake-lab></div>');
  const page = lab.parentElement;
  expect(lab.value).to.include('this.pk = 0; // next slot to read\n    this.kk = 0; // next slot to write\n  }');
  page.dataset.snakePointers = 'head size';
  await rendered();
  expect(lab.value).to.include('this.size_ = 0;');
  lab.value = '// mine';
  page.dataset.snakeConvention = 'last count';
  await rendered();
  expect(lab.value).to.equal('// mine');
});

describe('a lab on a page that cannot serve every language', () => {
  const serving = (languages) => ({
    prepare: ({ document }) => document.documentElement.setAttribute('data-snake-runtimes', languages),
  });
  const languagesOf = (lab) => findAll(lab, '.writing option').map(textOf);

  it('opens in JavaScript with its own starting code, no list and no error', async () => {
    const { lab } = await openPage(
      `<snake-lab code-language="python">
        <script type="text/plain"># for Python</script>
        <script type="text/plain" data-language="javascript">// for JavaScript</script>
      </snake-lab>`,
      serving('javascript'),
    );
    expect([lab.value.trim(), lab.error, languagesOf(lab)]).to.eql(['// for JavaScript', null, []]);
    expect(textOf(find(lab, '[role=status]'))).to.equal('');
  });

  it('keeps the draft of a language that it does not offer', async () => {
    const markup = '<snake-lab id="lab"></snake-lab>';
    const whole = await openPage(markup);
    await choose(whole.lab, 'Programming language', 'C++');
    whole.lab.value = '// my C++';
    whole.close();

    const zip = await openPage(markup, serving('javascript python'));
    expect(languagesOf(zip.lab)).to.eql(['JavaScript', 'Python']);
    expect(zip.lab.value).to.include('constructor(capacity)');
    zip.lab.value = '// my JavaScript';
    zip.close();

    const { lab } = await openPage(markup);
    await choose(lab, 'Programming language', 'C++');
    expect(lab.value).to.equal('// my C++');
  });
});
