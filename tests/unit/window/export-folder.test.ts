import { createPinia, setActivePinia } from 'pinia';
import { expect, test, vi } from 'vitest';
import { useExportStore } from '../../../renderer/export/export-store';

const { host, run } = vi.hoisted(() => ({
  host: { listExamples: async () => [], pickExportFolder: vi.fn() },
  run: vi.fn(),
}));
vi.mock('../../../renderer/host/host', () => ({ host }));
vi.mock('../../../renderer/export/export-run', () => ({
  useExportRun: () => ({ run, forget() {}, result: {}, failure: {} }),
}));

test('an export that starts before the host has named the picked folder goes into that one', async () => {
  setActivePinia(createPinia());
  const store = useExportStore();
  store.folder = 'former';
  let answer;
  host.pickExportFolder.mockReturnValue(new Promise((resolve) => (answer = resolve)));

  const done = Promise.all([store.pickFolder(), store.start()]);
  answer('picked');
  await done;
  expect(run.mock.calls.map(([, folder]) => folder)).toEqual(['picked']);
});
