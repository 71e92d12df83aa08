# Security contexts of containers and pods.
id: {$any: [0, 1000, 65534], $odd: [-1, 2147483647, 2147483648, 4294967295, "1000", root]}
seccompProfile:
  $any: [{type: {$any: [RuntimeDefault, Unconfined], $odd: ["", runtime/default, Default]}}, {type: Localhost, localhostProfile: $relativePath}]
  $odd: [{}, {type: Localhost}, {type: RuntimeDefault, localhostProfile: a}, {type: Unconfined, localhostProfile: ""}]
appArmorProfile:
  $any:
  - {type: {$any: [RuntimeDefault, Unconfined], $odd: ["", unconfined]}}
  - {type: Localhost, localhostProfile: {$any: [my-profile, /usr/bin/app], $odd: ["", " a", "a ", "a b", ../a, "<p*4095>", "<p*4096>"]}}
  $odd: [{}, {type: Localhost}, {type: RuntimeDefault, localhostProfile: a}, {type: Unconfined, localhostProfile: ""}]
windowsOptions:
  gmsaCredentialSpecName?: $subdomain
  gmsaCredentialSpec??: {$any: ["{}"], $odd: ["", "<x*65536>", "<x*65537>"]}
  hostProcess??: false
  runAsUserName?:
    $any: [ContainerUser, "NT AUTHORITY\\SYSTEM", "example.com\\app"]
    $odd: ["", "a\\b\\c", "domain\\", "\\user", "a\tb", "a/b", "a@b", "a*", ". .", "<u*104>", "<u*105>", "<d*15>\\u", "<d*16>\\u", "<d_*8>\\u",
      "<d*63>.com\\u", "<d*64>.com\\u", "<d.*127>d\\u", "<d.*127>dd\\u", ".d\\u", "a:b\\u"]
identity:
  runAsUser?: $id
  runAsGroup??: $id
  runAsNonRoot??: $flag
  seLinuxOptions??: {level?: "s0:c1,c2", type?: $word}
  seccompProfile?: $seccompProfile
  appArmorProfile??: $appArmorProfile
  windowsOptions??: $windowsOptions
  $also: [{runAsUser: 0, runAsNonRoot: true}]
securityContext:
  $any: [$identity]
  allowPrivilegeEscalation?: $flag
  readOnlyRootFilesystem??: $flag
  procMount??: {$any: [Default], $odd: ["", default, Masked]}
  capabilities?: {add?: {$list: {$any: [NET_ADMIN, SYS_ADMIN, CAP_CHOWN], $odd: ["", bogus, CAP_SYS_ADMIN]}}, drop?: {$any: [[ALL]], $odd: [ALL]}}
  $also:
  - {privileged: true, allowPrivilegeEscalation: false}
  - {privileged: true, allowPrivilegeEscalation: null}
  - {privileged: false, allowPrivilegeEscalation: true}
  - {allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]}}
  - {allowPrivilegeEscalation: false, capabilities: {add: [SYS_ADMIN]}}
  - {fsGroup: 1000}
# Settings that need the pod's consent, which some home of this subject gives.
loneSecurityContext: {$any: [$securityContext], $also: [{procMount: Unmasked}, {windowsOptions: {hostProcess: true}}]}
sysctl:
  name:
    $any: [net.core.somaxconn#, kernel.shm_rmid_forced#, net/ipv4/conf/eth0.#/rp_filter, vm.max-map#]
    $odd: ["", a, Net.core, net..core, .net, net., net._a, "net.*", "net core", "<s*253>", "<s*254>"]
  value: {$any: ["1", "1024 65535"], $odd: ["", 1]}
podSecurityContext:
  $any: [$identity]
  fsGroup?: $id
  fsGroupChangePolicy??: {$any: [Always, OnRootMismatch], $odd: ["", always, Never]}
  supplementalGroups??: {$list: $id}
  supplementalGroupsPolicy??: {$any: [Merge, Strict], $odd: ["", strict]}
  seLinuxChangePolicy??: {$any: [Recursive], $odd: ["", MountOption, Never]}
  sysctls??: {$list: $sysctl, $odd: [[{name: a.b, value: "1"}, {name: a.b, value: "2"}], [{name: a.b, value: "1"}, {name: a/b, value: "1"}]]}
  $also: [{privileged: true}, {capabilities: {drop: [ALL]}}]
