appId: app.sparkloom.studio
directories:
  output: release
  buildResources: build
files:
  - assets
  - dist/{preload,shell,window}/**
  # Dawn serves the command line alone: no native addon may load in an Electron process.
  - '!**/node_modules/webgpu/**'
npmRebuild: false
linux:
  target: AppImage
  category: Graphics
mac:
  target: dmg
  category: public.app-category.graphics-design
win:
  target: nsis
