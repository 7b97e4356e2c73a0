/** The least that Starling plays: ten slow particles a second. */
export const pexOf = (texture = 'spark.png', more = '') => `<?xml version="1.0"?>
<particleEmitterConfig>
  <texture name="${texture}"/>
  <maxParticles value="10"/>
  <particleLifeSpan value="1"/>
  <startParticleSize value="40"/>
  <finishParticleSize value="40"/>
  <startColor red="1" green="1" blue="1" alpha="1"/>
  <finishColor red="1" green="1" blue="1" alpha="1"/>
  <duration value="-1"/>
  <emitterType value="0"/>
  <blendFuncSource value="770"/>
  <blendFuncDestination value="771"/>
  ${more}
</particleEmitterConfig>`;

/** In PixiJS particle-emitter's old form, which names no image. */
export const OLD_PIXI = JSON.stringify({
  lifetime: { min: 1, max: 1 },
  frequency: 0.1,
  maxParticles: 10,
  alpha: { start: 1, end: 1 },
  pos: { x: 0, y: 0 },
  spawnType: 'point',
});
