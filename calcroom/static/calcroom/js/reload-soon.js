/** For a page that is waiting for the server to finish something. */

setTimeout(() => location.reload(), 3000);
