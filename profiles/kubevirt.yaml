name: kubevirt
title: KubeVirt
upstream: {repo: kubevirt/kubevirt, tag: v1.9.0}

otherKinds:
- {group: k8s.cni.cncf.io, kind: NetworkAttachmentDefinition, plural: network-attachment-definitions, versions: [v1]}
- {group: cdi.kubevirt.io, kind: DataSource, plural: datasources, versions: [v1beta1]}
- {group: instancetype.kubevirt.io, kind: VirtualMachineClusterInstancetype, plural: virtualmachineclusterinstancetypes, versions: [v1beta1], clusterScoped: true}
- {group: instancetype.kubevirt.io, kind: VirtualMachineInstancetype, plural: virtualmachineinstancetypes, versions: [v1beta1]}
kinds:
# VirtualMachineInstances are left out: like Pods, they are made anew at each start.
- group: kubevirt.io
  kind: VirtualMachine
  plural: virtualmachines
  versions: [v1]
  source: &launcher pkg/virt-controller/services/template.go
  # Volumes, ports and probes are the guest's, and have types of their own.
  leaveAlone: [spec.template.spec.(volumes|readinessProbe|livenessProbe), spec.template.spec.domain.devices, "spec.dataVolumeTemplates[].spec.(storage|source|sourceRef)"]
  sites:
  - {path: spec.template.spec.domain.resources, type: resources, inline: true, defaults: never, withheld: its requests and limits set the size of the guest, source: pkg/defaults/defaults.go}
  - {path: spec.template.spec.affinity, type: affinity, complete: true}
  - {path: spec.template.spec.tolerations, type: tolerations, complete: true}
  - {path: spec.template.spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.template.spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.template.metadata.labels, type: labels}
  - {path: "spec.dataVolumeTemplates[].spec.pvc", type: claimSpec, complete: true, source: &cdi "kubevirt/containerized-data-importer:pkg/apiserver/webhooks/datavolume-validate.go@v1.66.0"}
  pods:
  - nodeSelector: spec.template.spec.nodeSelector
    nodeAffinity: spec.template.spec.affinity.nodeAffinity
    tolerations: spec.template.spec.tolerations
    priorityClassName: spec.template.spec.priorityClassName
    labels: {kubevirt.io: virt-launcher}
    labelsFrom: [spec.template.metadata.labels]
  references:
  - {id: data-volume, at: "spec.template.spec.volumes[].dataVolume", unless: [&own {path: .(name|claimName), is: ["<spec.dataVolumeTemplates[].metadata.name>"]}], path: .name, to: [DataVolume, PersistentVolumeClaim], source: &volumes pkg/virt-controller/services/rendervolumes.go}
  - {id: claim, at: "spec.template.spec.volumes[].persistentVolumeClaim", unless: [*own], path: .claimName, to: PersistentVolumeClaim, source: *volumes}
  - {id: secret, at: "spec.template.spec.volumes[]", unless: [{path: .secret.optional, is: [true]}], path: [.secret.secretName, .sysprep.secret.name, .(cloudInitNoCloud|cloudInitConfigDrive).(secretRef|networkDataSecretRef).name], to: Secret, source: *volumes}
  - id: user-data-key
    path: spec.template.spec.volumes[].(cloudInitNoCloud|cloudInitConfigDrive).secretRef.name
    to: Secret
    optional: true
    # A target's values read as "", so this asks for one of the keys.
    requires: [{path: $target.data.(userdata|userData|networkdata|networkData), is: [""]}]
    why: it has no key userdata, which is what KubeVirt reads
    fix: put the cloud-init text under that key
    source: pkg/cloud-init/cloud-init.go
  - {id: config-map, at: "spec.template.spec.volumes[]", unless: [{path: .configMap.optional, is: [true]}], path: [.configMap.name, .sysprep.configMap.name], to: ConfigMap, source: *volumes}
  - {id: access-credentials, path: "spec.template.spec.accessCredentials[].(sshPublicKey|userPassword).source.secret.secretName", to: Secret, source: *volumes}
  - {id: network, path: "spec.template.spec.networks[].multus.networkName", form: namespaceSlashName, to: NetworkAttachmentDefinition, source: pkg/network/multus/nad.go}
  # A machine that has started keeps a copy of its instance type.
  - {id: instance-type, at: spec.instancetype, unless: [{path: .revisionName}, {path: status.instancetypeRef}], path: .name, to: [VirtualMachineClusterInstancetype, VirtualMachineInstancetype], kindFrom: .kind, source: pkg/instancetype/find/spec.go}
  # A template's sources are read once, so they matter only until the machine exists.
  - &dataSource {id: data-source, at: "spec.dataVolumeTemplates[].spec.sourceRef", unless: [&made {path: status.created}], path: .name, to: DataSource, namespaceFrom: .namespace, source: *cdi}
  - &clone {id: cloned-claim, at: "spec.dataVolumeTemplates[].spec.source.pvc", unless: [*made], path: .name, to: PersistentVolumeClaim, namespaceFrom: .namespace, source: *cdi}
  - &login {id: import-login, at: "spec.dataVolumeTemplates[].spec.source.(http|s3)", unless: [*made], path: .secretRef, to: Secret, has: [{value: accessKeyId, is: key}, {value: secretKey, is: key}], source: "kubevirt/containerized-data-importer:pkg/controller/import-controller.go@v1.66.0"}
  - &class {id: storage-class, path: "spec.dataVolumeTemplates[].spec.storage.storageClassName", to: StorageClass, source: *cdi}
  makes:
  - {id: data-volumes, kind: DataVolume, names: &disks ["<spec.dataVolumeTemplates[].metadata.name>"], source: &controller pkg/virt-controller/watch/vm/vm.go}
  - {id: claims, kind: PersistentVolumeClaim, names: *disks, source: *controller}
  constraints:
  - {id: run-strategy-required, path: spec.runStrategy, unless: [{path: spec.running}], check: required, why: KubeVirt refuses a machine with neither this nor running, source: &machine pkg/virt-api/webhooks/validating-webhook/admitters/vms-admitter.go}
  - {id: running-or-strategy, path: spec.running, when: [{path: spec.runStrategy}], check: forbidden, why: KubeVirt refuses it beside runStrategy, source: *machine}
  - {id: run-strategy-known, path: spec.runStrategy, check: {oneOf: [Always, Halted, Manual, RerunOnFailure, Once, WaitAsReceiver]}, severity: warn, why: KubeVirt refuses any other, source: *machine}
  # A VirtualMachineInstancePreset may still supply it.
  - id: memory-required
    path: spec.template.spec.domain.memory.guest
    unless: [{path: spec.instancetype}, {path: spec.template.spec.domain.resources.(requests|limits).memory}, {path: spec.template.spec.domain.memory.hugepages}]
    check: required
    severity: warn
    why: the machine is stored, but does not start with no memory size
    fix: set it, or domain.resources.requests.memory
    source: &instance pkg/virt-api/webhooks/validating-webhook/admitters/vmi-create-admitter.go
  - {id: guest-memory-has-unit, path: spec.template.spec.domain.memory.guest, check: {atLeast: 1M}, severity: warn, why: it is in bytes, fix: write it as 2Gi, source: pkg/virt-controller/services/renderresources.go}
  - {id: size-beside-instance-type, path: [spec.template.spec.domain.memory.guest, spec.template.spec.domain.resources.(requests|limits).(cpu|memory)], when: [{path: spec.instancetype.name}], check: forbidden, severity: warn, why: KubeVirt refuses a size beside an instance type, source: "pkg/instancetype/apply/memory.go, pkg/instancetype/apply/cpu.go"}
  - {id: disk-has-volume, at: "spec.template.spec.domain.devices.disks[]", path: .name, unless: [{path: .cdrom}], check: {oneOf: ["<spec.template.spec.volumes[].name>"]}, why: a disk needs a volume of the same name, source: *instance}
  - {id: disk-name-format, path: "spec.template.spec.domain.devices.disks[].name", check: {name: {format: dnsLabel}}, why: it may name a container, source: &disk pkg/storage/admitters/disks.go}
  - {id: volume-name-once, path: "spec.template.spec.volumes[].name", check: unique, why: &twice KubeVirt refuses a repeat, source: *instance}
  - {id: boot-order-once, path: "spec.template.spec.domain.devices.(disks|interfaces)[].bootOrder", check: unique, why: *twice, source: *instance}
  - {id: disk-bus, path: "spec.template.spec.domain.devices.disks[].(disk|cdrom|lun).bus", check: {noneOf: [ide]}, why: KubeVirt has no IDE bus, fix: use sata, source: *disk}
  - {id: cdrom-bus, path: "spec.template.spec.domain.devices.disks[].cdrom.bus", check: {noneOf: [virtio]}, why: KubeVirt refuses a CD-ROM on this bus, fix: use sata or scsi, source: *disk}
  - {id: interface-has-network, path: "spec.template.spec.domain.devices.interfaces[].name", check: {oneOf: ["<spec.template.spec.networks[].name>"]}, why: an interface needs a network of the same name, source: &interfaces pkg/network/admitter/netiface.go}
  - {id: network-has-interface, path: "spec.template.spec.networks[].name", check: {oneOf: ["<spec.template.spec.domain.devices.interfaces[].name>"]}, why: a network needs an interface of the same name, source: *interfaces}
  - id: secure-boot-needs-smm
    path: spec.template.spec.domain.features.smm
    when: [{path: spec.template.spec.domain.firmware.bootloader.efi}, {path: spec.template.spec.domain.firmware.bootloader.efi.secureBoot, default: true, is: [true]}]
    unless: [{path: spec.preference}, {path: spec.template.spec.domain.launchSecurity}]
    check: required
    severity: warn
    why: EFI has Secure Boot on by default, which needs SMM
    fix: "set smm to {}, or secureBoot to false"
    source: *instance
  - {id: template-used, path: "spec.dataVolumeTemplates[].metadata.name", check: {oneOf: ["<spec.template.spec.volumes[].dataVolume.name>", "<spec.template.spec.volumes[].persistentVolumeClaim.claimName>"]}, why: KubeVirt refuses a template that no volume names, source: pkg/storage/admitters/data-volume-template.go}
  - {id: template-size-once, at: "spec.dataVolumeTemplates[]", path: .spec.(pvc|storage).resources.requests.storage, check: immutableOnceSet, severity: warn, why: a template is read only to make its disk, fix: resize the PersistentVolumeClaim, source: *controller}
  # In a template CDI sees these faults only when it has to make the disk.
  - &size {id: size-required, at: "spec.dataVolumeTemplates[].spec", path: .storage.resources.requests.storage, when: [{path: .storage}, {path: .source.(http|s3|gcs|registry|blank|upload)}], check: required, severity: warn, why: only a clone takes its size from its source, source: *cdi}
  - &unit {id: size-has-unit, at: "spec.dataVolumeTemplates[].spec", path: .storage.resources.requests.storage, check: {atLeast: 1Mi}, severity: warn, why: CDI refuses a smaller disk, fix: write it as 20Gi, source: *cdi}
  - &registry {id: registry-scheme, at: "spec.dataVolumeTemplates[].spec", path: .source.registry.url, check: {matches: '^(?i:docker|oci-archive):'}, severity: warn, why: CDI refuses an image with no such scheme, fix: "start it with docker://", source: &sources "kubevirt/containerized-data-importer:pkg/apiserver/webhooks/util.go@v1.66.0"}
  - &url {id: import-scheme, at: "spec.dataVolumeTemplates[].spec", path: .source.(http|s3).url, check: {matches: '^(?i:https?|gs):'}, severity: warn, why: CDI refuses any other scheme, fix: "start it with https://", source: *sources}
  - &modes {id: one-access-mode, at: "spec.dataVolumeTemplates[].spec.pvc", path: ".accessModes[]", check: {count: {atMost: 1}}, severity: warn, why: CDI refuses more than one access mode here, source: *cdi}

- group: cdi.kubevirt.io
  kind: DataVolume
  plural: datavolumes
  versions: [v1beta1]
  source: *cdi
  # CDI completes `storage` from the class's StorageProfile.
  leaveAlone: [spec.(storage|source|sourceRef)]
  sites:
  - {path: spec.pvc, type: claimSpec, complete: true}
  references:
  - {<<: *dataSource, at: spec.sourceRef, unless: &done [{path: status.phase, is: [Succeeded]}]}
  - {<<: *clone, at: spec.source.pvc, unless: *done}
  - {<<: *login, at: spec.source.(http|s3), unless: *done}
  - {<<: *class, path: spec.storage.storageClassName}
  makes:
  - {id: disk-claim, kind: PersistentVolumeClaim, names: [<metadata.name>], source: *cdi}
  constraints:
  - {<<: *size, at: spec}
  - {<<: *unit, at: spec}
  - {<<: *registry, at: spec}
  - {<<: *url, at: spec}
  - {<<: *modes, at: spec.pvc}
  - {id: spec-immutable, path: [spec.source.(http|s3|registry).url, spec.(pvc|storage).storageClassName, spec.(pvc|storage).resources.requests.storage], check: immutableOnceSet, severity: warn, why: CDI refuses any change of a DataVolume's spec, fix: "make a new DataVolume, or resize its claim", source: *cdi}
