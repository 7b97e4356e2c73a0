# `npm run package`. Fuses are flipped in Electron's own binary, so only a build that has it can use this file.
extends: file:build/electron-builder.yml
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  # Playwright drives Electron through these arguments, so the specs run on the same bundles unpackaged.
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature, and Apple silicon starts nothing that has none.
  resetAdHocDarwinSignature: true
