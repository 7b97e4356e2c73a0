appId: app.sparkloom.studio
directories:
  output: release
  buildResources: build
files:
  - assets
  - dist/{preload,shell,stage,window}/**
  # Dawn serves the command line alone: no native addon may load in an Electron process.
  - '!**/node_modules/webgpu/**'
  # Text masks use one weight of the font. Its licence, LICENSE_FONT, stays.
  - '!**/node_modules/@expo-google-fonts/inter/{[1-689]*,*_Italic}/**'
  - '!**/node_modules/@expo-google-fonts/inter/**/*.png'
npmRebuild: false
linux:
  target: AppImage
  category: Graphics
mac:
  target: dmg
  category: public.app-category.graphics-design
  extendInfo:
    NSMicrophoneUsageDescription: The stage can let the level of a sound drive a knob. Nothing is recorded.
win:
  target: nsis
