import sirv from 'sirv';

/** A @web/test-runner plugin that serves dist/ as it is. The runner would look for imports to rewrite in each script. */
export function serveDist() {
  // Each test file is a new page, which need not ask for the script again.
  const serve = sirv('.', { dev: true, setHeaders: (response) => response.setHeader('Cache-Control', 'max-age=3600') });
  return {
    name: 'serve-dist',
    serverStart({ app }) {
      app.middleware.unshift((context, next) => {
        if (!context.path.startsWith('/dist/')) return next();
        context.respond = false;
        serve(context.req, context.res);
      });
    },
  };
}
