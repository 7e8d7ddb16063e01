export default {
  test: { include: ['bundled/rules.test.mjs'], server: { deps: { external: [/bundled/] } }, testTimeout: 120_000 },
};
