import { expect } from 'chai';
import { find, mount, rendered } from './support.js';

const CODE = 'if a < b:\n\n    print("&")\n';
const LINES = ['<span class="k">if</span> a &lt; b:', '', '    print(&quot;&amp;&quot;)'];
const plain = `${LINES.join('\n')}\n`;

/** The shapes that Markdown tools give a fenced block of Python. */
const SHAPES = {
  CommonMark: `<pre><code class="language-python">${plain}</code></pre>`,
  Quarto: `<div class="sourceCode"><pre class="sourceCode python"><code>${plain}</code><button>Copy</button></pre></div>`,
  Docusaurus: `<div class="language-python"><pre><code>${LINES.map((line) => `<div>${line}<br></div>`).join('')}</code></pre></div>`,
  'MkDocs with line numbers': `<div class="language-py highlight"><table><tr><td class="linenos"><pre>1\n2\n3</pre></td><td><pre><code>${plain}</code></pre></td></tr></table></div>`,
  'Sphinx with line numbers': `<div class="highlight-python"><pre>${LINES.map((line, place) => `<span class="linenos">${place + 1}</span>${line}\n`).join('')}</pre></div>`,
  'Hugo with line numbers': `<pre><code><span class="lnt">1\n</span></code></pre><pre><code class="language-python">${plain}</code></pre>`,
};

async function mountReady(markup) {
  const element = await mount(markup);
  await element.updateComplete;
  return element;
}

// A lab that opened in Python would fetch it.
const mountLab = (inside, attributes = '') =>
  mountReady(`<snake-lab assets="/nowhere/" ${attributes}>${inside}</snake-lab>`);

describe('a fenced block', () => {
  for (const [tool, markup] of Object.entries(SHAPES)) {
    it(`from ${tool} is a lab’s code, and names its language`, async () => {
      const lab = await mountLab(markup);
      expect([lab.value, find(lab, 'select').selectedOptions[0].text.trim()]).to.eql([CODE, 'Python']);
    });
  }

  it('is for its own language, where the lab names another', async () => {
    const lab = await mountLab(`${SHAPES.CommonMark}<pre>let mine;</pre>`, 'code-language="javascript"');
    expect(lab.value).to.equal('let mine;\n');
  });

  it('may come after the lab has started', async () => {
    const lab = await mountLab('');
    lab.innerHTML = SHAPES.CommonMark;
    await rendered();
    expect(lab.value).to.equal(CODE);
  });

  it('is only a fallback beside a script', async () => {
    const lab = await mountLab('<pre>This needs JavaScript.</pre><script type="text/plain">let mine;</script>');
    expect(lab.value).to.equal('let mine;\n');
  });

  it('is a file of a program, and none takes another’s name', async () => {
    const block = (code) => `<pre><code class="language-c">${code}</code></pre>`;
    const program = await mountReady(
      `<console-program><div data-name="queue.h">${block('int a;')}</div>${block('int b;')}${block('int c;')}</console-program>`,
    );
    expect(program.files).to.eql({ 'queue.h': 'int a;\n', 'main.c': 'int b;\n', 'file2.c': 'int c;\n' });
  });
});
