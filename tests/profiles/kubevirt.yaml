- good:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: build, namespace: vms}
    spec:
      runStrategy: Always
      dataVolumeTemplates:
      - metadata: {name: build-root}
        spec: {source: {registry: {url: "docker://registry.example.com/linux:9"}}, storage: {resources: {requests: {storage: 20Gi}}}}
      template:
        spec:
          domain:
            resources: {overcommitGuestOverhead: true, requests: {memory: 2Gi}}
            devices:
              disks: [{name: root, bootOrder: 1, disk: {bus: virtio}}, {name: tray, cdrom: {bus: sata}}]
              interfaces: [{name: lan, bridge: {}}]
          networks: [{name: lan, multus: {networkName: infra/lan}}]
          readinessProbe: {guestAgentPing: {}}
          volumes: [{name: root, dataVolume: {name: build-root}}, {name: init, cloudInitNoCloud: {secretRef: {name: build-init}}}]
  edits:
  - {set: {spec: {runStrategy: null, running: false}}}
  - {set: {spec: {running: false}}, finds: deny spec.running operator-refuses-value}
  - {set: {spec: {template: {spec: {domain: {resources: null}}}}}, finds: warn spec.template.spec.domain.memory.guest operator-requires-field}
  - {set: {spec: {instancetype: {name: u1.small}, template: {spec: {domain: {resources: null}}}}}}
  - {set: {spec: {instancetype: {name: u1.small}}}, finds: warn spec.template.spec.domain.resources.requests.memory operator-refuses-value}
  - {set: {spec: {template: {spec: {domain: {resources: {limits: {memory: 1Gi}}}}}}}, finds: deny spec.template.spec.domain.resources.requests.memory request-over-limit}
  - {set: {spec: {template: {spec: {domain: {devices: {disks: [{name: system}]}}}}}}, finds: "deny spec.template.spec.domain.devices.disks[0].name operator-refuses-value"}
  - set: {spec: {template: {spec: {networks: [{name: default, pod: {}}]}}}}
    finds: ["deny spec.template.spec.domain.devices.interfaces[0].name operator-refuses-value", "deny spec.template.spec.networks[0].name operator-refuses-value"]
  - {set: {spec: {template: {spec: {volumes: [{name: root, dataVolume: {name: other}}]}}}}, finds: "deny spec.dataVolumeTemplates[0].metadata.name operator-refuses-value"}
  - {set: {spec: {template: {spec: {volumes: [{name: root, persistentVolumeClaim: {claimName: build-root}}]}}}}, cluster: [&other {kind: PersistentVolumeClaim, metadata: {name: other, namespace: vms}}]}
  - {set: {spec: {dataVolumeTemplates: null, template: {spec: {volumes: [{name: root, persistentVolumeClaim: {claimName: build-root}}]}}}}, cluster: [*other], finds: "warn spec.template.spec.volumes[0].persistentVolumeClaim.claimName missing-reference"}
  - {set: {spec: {template: {spec: {domain: {firmware: {bootloader: {efi: {}}}}}}}}, finds: warn spec.template.spec.domain.features.smm operator-requires-field}
  - {set: {spec: {template: {spec: {domain: {firmware: {bootloader: {efi: {secureBoot: false}}}}}}}}}
  - {set: {}, files: [{apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: lan, namespace: default}}], finds: "warn spec.template.spec.networks[0].multus.networkName missing-reference"}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: tls, namespace: vms}}], finds: "warn spec.template.spec.volumes[1].cloudInitNoCloud.secretRef.name missing-reference"}
  - {set: {}, files: [{kind: Secret, metadata: {name: build-init, namespace: vms}, stringData: {userdata: a}}]}
  - {set: {}, files: [{kind: Secret, metadata: {name: build-init, namespace: vms}, stringData: {user-data: a}}], finds: "warn spec.template.spec.volumes[1].cloudInitNoCloud.secretRef.name reference-mismatch"}
  - stored: {}
    set: {spec: {dataVolumeTemplates: [{metadata: {name: build-root}, spec: {source: {blank: {}}, storage: {resources: {requests: {storage: 40Gi}}}}}]}}
    finds: "warn spec.dataVolumeTemplates[0].spec.storage.resources.requests.storage immutable-field"
- good:
    apiVersion: cdi.kubevirt.io/v1beta1
    kind: DataVolume
    metadata: {name: linux, namespace: vms}
    spec: {source: {http: {url: "https://images.example.com/linux.qcow2", secretRef: images}}, storage: {resources: {requests: {storage: 20Gi}}}}
  edits:
  - {set: {spec: {storage: {resources: null}}}, finds: warn spec.storage.resources.requests.storage operator-requires-field}
  - {set: {spec: {source: {http: null, pvc: {name: golden, namespace: vms}}, storage: {resources: null}}}}
  - {set: {spec: {source: {http: null, pvc: {name: golden, namespace: vms}}}}, cluster: [*other], finds: warn spec.source.pvc.name missing-reference}
  - {set: {spec: {source: {http: null, registry: {url: "registry.example.com/linux:9"}}}}, finds: warn spec.source.registry.url operator-refuses-value}
  - {set: {spec: {source: {http: {url: "s3://images/linux.qcow2"}}}}, finds: warn spec.source.http.url operator-refuses-value}
  - {set: {}, files: [{kind: Secret, metadata: {name: images, namespace: vms}, stringData: {accessKeyId: a, password: b}}], finds: warn spec.source.http.secretRef reference-mismatch}
