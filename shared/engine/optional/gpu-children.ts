import childBirthSource from '#shaders/child-birth.wgsl?raw';
import eventsSource from '#shaders/events.wgsl?raw';
import rankEventsSource from '#shaders/rank-events.wgsl?raw';
import { present } from '../../lookup';
import type { Inputs } from '../backend';
import { type Eventually, whenAll } from '../compiled-cache';
import type { BindLayoutName } from '../gpu/bind-layouts';
import type { GpuPool } from '../gpu/gpu-pool';
import type { EventPipelines, Pipelines } from '../gpu/pipelines';
import type { PoolBuffers } from '../gpu/pool-buffers';

function eventPipelines(pipelines: Pipelines, wgsl: string): Eventually<EventPipelines> {
  const groups: BindLayoutName[] = ['eventValues', 'eventSource', 'eventSink'];
  const parts = [wgsl, eventsSource];
  return whenAll({
    count: pipelines.compute(groups, parts, 'count'),
    rank: pipelines.scan(groups, rankEventsSource),
    gather: pipelines.compute(groups, parts, 'gather'),
  });
}

function runOnEvents(
  { gpu: { recorder }, values, buffers, pipelines }: GpuPool,
  parent: PoolBuffers,
  inputs: Inputs,
  ...kernels: (keyof EventPipelines)[]
): void {
  const [slice] = recorder.reserve(values.wordsOf('event'));
  inputs.write('event', recorder.staging, slice);
  const pass = recorder.computePass();
  pass.setBindGroup(0, present(values.forEvents), [slice * 4]);
  pass.setBindGroup(1, parent.asSource);
  pass.setBindGroup(2, buffers.asSink);
  for (const kernel of kernels) {
    pass.setPipeline(present(pipelines.events)[kernel]);
    if (kernel === 'rank') pass.dispatchWorkgroups(1);
    else parent.launch(pass, 'blocks');
  }
}

export const gpuChildren = { childBirthSource, eventPipelines, runOnEvents };
