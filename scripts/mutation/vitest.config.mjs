export default {
  test: { include: ['server/bundled/all.test.mjs'], server: { deps: { external: [/bundled/] } }, testTimeout: 120_000 },
};
