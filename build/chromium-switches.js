const UNWANTED_FEATURES = [
  // Two hidden pages for the address bar, which every new window would load at more cost than the studio.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats what keeps pages steady and the browser off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'TcpPortRandomizationWin',
  'msForceBrowserSignIn',
];

/** Tests draw on SwiftShader everywhere, so that they need no GPU and see the same pixels on any machine. */
export const CHROMIUM_SWITCHES = [
  // With any of these five missing, the device is lost.
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  // SwiftShader draws the graph's canvas some twenty times slower than the CPU rasteriser.
  '--disable-accelerated-2d-canvas',
  '--disable-gpu-rasterization',
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
  // It beeps, and no test hears the room.
  '--use-fake-device-for-media-stream',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
