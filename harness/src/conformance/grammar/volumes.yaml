# Every volume source.
keyToPath: {key: $configKey, path: $relativePath, mode??: $fileMode}
downwardFile:
  path: $relativePath
  mode??: $fileMode
  $any: [{fieldRef: $fieldRef}, {resourceFieldRef: {$any: [$resourceFieldRef], containerName: {$any: [main], $odd: ["", Other_One]}}}]
  $also: [{fieldRef: null, resourceFieldRef: null}, {fieldRef: $fieldRef, resourceFieldRef: {containerName: main, resource: limits.cpu}}]
projection:
  $any:
  - configMap: {name: $word, items?: {$list: $keyToPath}, optional??: $flag}
  - secret: {name: $word, items?: {$list: $keyToPath}}
  - downwardAPI: {items: {$list: $downwardFile}}
  - serviceAccountToken: {path: $relativePath, audience?: $word, expirationSeconds?: {$any: [3600], $odd: [0, 599, 600, 4294967296, 4294967297]}}
  $odd:
  - {}
  - {configMap: {name: a}, secret: {name: b}}
  - {secret: {secretName: a}}
  - {clusterTrustBundle: {signerName: example.com/signer, labelSelector: {}, path: ca.pem}}
  - {clusterTrustBundle: {name: a, signerName: example.com/signer, path: ""}}
  - {podCertificate: {signerName: example.com/signer, keyType: ED25519, credentialBundlePath: bundle.pem}}
  - {podCertificate: {keyType: DSA}}
projected:
  defaultMode??: $fileMode
  sources:
    $list: $projection
    $odd:
    - []
    - [{configMap: {name: a, items: [{key: a, path: same}]}}, {secret: {name: b, items: [{key: b, path: same}]}}]
    - [{configMap: {name: a, items: [{key: a, path: same}, {key: b, path: same}]}}]
    - [{secret: {name: a, items: [{key: a, path: same}]}}, {downwardAPI: {items: [{path: same, fieldRef: {fieldPath: metadata.name}}]}}]
    - [{secret: {name: a, items: [{key: a, path: same}]}}, {serviceAccountToken: {path: same}}]
    - [{serviceAccountToken: {path: same}}, {serviceAccountToken: {path: same}}]
commonSource:
  $any:
  - emptyDir: {medium?: {$any: ["", Memory], $odd: [memory, HugePages, Disk]}, sizeLimit?: $quantity}
  - hostPath:
      path: {$any: [/var/log, /], $odd: ["", relative, /a/../b, /a/..b, ..]}
      type?: {$any: ["", Directory, DirectoryOrCreate, File, FileOrCreate, Socket, CharDevice, BlockDevice], $odd: [directory, Dir]}
  - secret: {secretName: $word, defaultMode?: $fileMode, items?: {$list: $keyToPath}, optional??: $flag, $also: [{secretName: null, name: a}]}
  - configMap: {name: $word, defaultMode?: $fileMode, items?: {$list: $keyToPath}, $also: [{items: [{key: a, path: a}, {key: b, path: a}]}]}
  - persistentVolumeClaim: {claimName: $word, readOnly??: $flag}
  - downwardAPI: {defaultMode??: $fileMode, items: {$list: $downwardFile}}
  - projected: $projected
  - nfs: {server: $word, path: {$any: [/export], $odd: ["", export, /a/../b]}, readOnly??: $flag}
  - csi:
      driver: {$any: [csi.example.com], $odd: ["", CSI.Example.com, my_driver, -a, "<d*63>", "<d*64>"]}
      volumeAttributes?: {$map: [$word, $text]}
      nodePublishSecretRef?: $reference
  - ephemeral:
      volumeClaimTemplate:
        metadata?: {$any: [$metadata], $also: [{name: claim}, {namespace: other}, {finalizers: [a]}, {name: ""}]}
        spec: $claimSpec
  - image: {reference: {$any: ["example.com/data:1"], $odd: ["", " a"]}, pullPolicy?: $imagePullPolicy}
lun: {$any: [0, 1], $odd: [-1, 255, 256]}
iqn:
  $any: ["iqn.2001-04.com.example:disk1", eui.0123456789ABCDEF, naa.0123456789ABCDEF0123456789ABCDEF]
  $odd: ["", disk1, iqn.2001-04.com.example, "iqn.01-04.com.example:a", "iqn.2001-04.com.example:a b", eui.0123, naa.0123456789ABCDEF]
monitors: {$any: [["192.0.2.1:6789"]], $odd: [[], [""]]}
rareSource:
  $any:
  - awsElasticBlockStore: {volumeID: $word, partition?: $lun, fsType??: ext4}
  - gcePersistentDisk: {pdName: $word, partition?: $lun}
  - gitRepo: {repository: $word, directory?: $relativePath, revision??: $word}
  - iscsi:
      {targetPortal: $word, iqn: $iqn, lun: $lun, initiatorName?: $iqn,
       $also: [{chapAuthSession: true}, {chapAuthDiscovery: true}, {chapAuthSession: true, secretRef: {name: a}}, {targetPortal: "<t*63>"}]}
  - glusterfs: {endpoints: $word, path: $word}
  - rbd: {monitors: $monitors, image: $word, pool??: $word}
  - cephfs: {monitors: $monitors, path??: $word, secretRef??: $reference}
  - cinder: {volumeID: $word, secretRef?: $reference}
  - flexVolume:
      driver: $word
      options?: {$map: [{$any: [size, example.com/a], $odd: [kubernetes.io/a, x.K8S.io/a, k8s.io, notk8s.io/a]}, $text]}
  - flocker: {$any: [{datasetName: {$any: [$word], $odd: [a/b]}}, {datasetUUID: $word}], $also: [{datasetName: a, datasetUUID: b}]}
  - fc:
      $any: [{targetWWNs: [500a0982991b8dc5], lun: $lun}, {wwids: [3600508b400105e21]}]
      $odd: [{}, {targetWWNs: [a]}, {targetWWNs: [a], lun: 1, wwids: [b]}, {wwids: [b], lun: 256}]
  - azureFile: {secretName: $word, shareName: $word}
  - azureDisk:
      diskName: $word
      cachingMode?: {$any: [None, ReadOnly, ReadWrite], $odd: ["", none]}
      $any: [{kind: Managed, diskURI: /subscriptions/a/disk}, {kind?: {$any: [Shared, Dedicated]}, diskURI: "https://example.com/disk.vhd"}]
      $also: [{kind: Managed, diskURI: "https://example.com/a"}, {kind: null, diskURI: /subscriptions/a}, {kind: managed}, {diskURI: ""}]
  - vsphereVolume: {volumePath: $word}
  - photonPersistentDisk: {pdID: $word}
  - portworxVolume: {volumeID: $word}
  - quobyte:
      registry: {$any: ["example.com:7861", "a:1,b:2"], $odd: ["", example.com, "a:1,b", "a:b:c", "[2001:db8::1]:1", ":"]}
      volume: $word
      tenant?: {$any: [tenant], $odd: ["<t*64>", "<t*65>"]}
  - scaleIO: {gateway: $word, system: $word, volumeName: $word, secretRef?: $reference}
  - storageos: {volumeName: $dnsLabel, volumeNamespace?: $dnsLabel, secretRef?: $reference}
volume:
  name: $dnsLabel
  $any: [$commonSource, $commonSource, $rareSource]
  $also: [{emptyDir: {}, hostPath: {path: /a}}, {secret: {secretName: a}, configMap: {name: a}}, {image: {reference: a}}]
volumes:
  $list: $volume
  $odd:
  - [{name: bare}]
  - [{name: twin, emptyDir: {}}, {name: twin, emptyDir: {}}]
  - [{name: "<v*60>", iscsi: {targetPortal: portal, iqn: $iqn, lun: 0, initiatorName: $iqn}}]
