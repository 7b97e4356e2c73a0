import { expect, test } from 'vitest';
import { provideChromium } from '../../../build/install-chromium.js';
import { muteConsole } from '../support/mute-console';

const [DOWNLOAD, LIBRARIES, START] = [
  'install --no-shell chromium',
  'install-deps chromium',
  'chrome --version',
];
const APT = ['apt-get update -qq', 'apt-get install -y -qq chromium'];

/** On a machine that runs nothing. It has a browser after the command `givenBy`, and every installer reports failure. */
function provide({ givenBy, isThere = false, starts = true, isLinux = true, isRoot = false }) {
  muteConsole('log');
  const commands = [];
  const advice = provideChromium({
    ...{ isLinux, isRoot },
    findChromium: () => (isThere || commands.includes(givenBy) ? 'chrome' : undefined),
    run(program, args) {
      commands.push((program === process.execPath ? args.slice(1) : [program, ...args]).join(' '));
      return program === 'chrome' && starts ? 0 : 1;
    },
  });
  return { commands, advice };
}

test.each([
  ['one that is there is only started', { isThere: true, isRoot: true }, [START]],
  ['a download counts, whatever its installer says', { givenBy: DOWNLOAD }, [DOWNLOAD, START]],
  ['root gets its libraries too', { givenBy: DOWNLOAD, isRoot: true }, [DOWNLOAD, LIBRARIES, START]],
  ["root falls back on the system's package", { givenBy: APT[1], isRoot: true }, [DOWNLOAD, ...APT, START]],
  ['other systems only download', { givenBy: DOWNLOAD, isLinux: false, isRoot: true }, [DOWNLOAD]],
])('Chromium for the tests: %s', (_, machine, commands) => {
  expect(provide(machine)).toEqual({ commands, advice: undefined });
});

test('a user who is left without a browser that starts is told what to do', () => {
  expect(provide({})).toEqual({
    commands: [DOWNLOAD],
    advice: expect.stringContaining('SPARKLOOM_CHROMIUM'),
  });
  expect(provide({ givenBy: DOWNLOAD, starts: false }).advice).toMatch(
    /^chrome does not start.*install-deps/,
  );
});
