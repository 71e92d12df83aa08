name: awx-operator
title: AWX Operator
upstream: {repo: ansible/awx-operator, tag: 2.19.1}
retired: [labelled-service]

conditions:
  own-database: {path: spec.postgres_configuration_secret}
  ingress: {path: spec.ingress_type, is: [Ingress, ingress]}
kinds:
- group: awx.ansible.com
  kind: AWX
  plural: awxs
  versions: [v1beta1]
  source: roles/installer/templates/deployments/task.yaml.j2, roles/installer/templates/deployments/web.yaml.j2, roles/installer/templates/statefulsets/postgres.yaml.j2
  leaveAlone: [spec.extra_settings]
  idle:
  # Only that Secret says whether the operator runs a database.
  - at: spec.(postgres_resource_requirements|postgres_init_container_resource_requirements|postgres_storage_requirements|postgres_security_context_settings|postgres_tolerations|postgres_selector|postgres_extra_volumes|postgres_extra_volume_mounts)
    when: [own-database]
  - {at: spec.postgres_init_container_resource_requirements, unless: [{path: spec.postgres_data_volume_init, is: [true]}]}
  - {at: spec.projects_storage_size, unless: [{path: spec.projects_persistence, is: [true]}]}
  - {at: spec.projects_storage_size, when: [{path: spec.projects_existing_claim}]}
  - {at: spec.metrics_utility_pvc_claim_size, unless: [{path: spec.metrics_utility_enabled, is: [true]}]}
  - {at: spec.ingress_annotations, unless: [ingress]}
  # A shared setting is read only by a Deployment that lacks its own.
  - {at: spec.affinity, when: [{path: spec.web_affinity.*}, {path: spec.task_affinity.*}]}
  - {at: spec.tolerations, when: [{path: spec.web_tolerations}, {path: spec.task_tolerations}]}
  - {at: spec.node_selector, when: [{path: spec.web_node_selector}, {path: spec.task_node_selector}]}
  - {at: spec.topology_spread_constraints, when: [{path: spec.web_topology_spread_constraints}, {path: spec.task_topology_spread_constraints}]}
  - {at: spec.annotations, when: [{path: spec.web_annotations}, {path: spec.task_annotations}]}
  sites:
  - {path: spec.task_resource_requirements, type: resources, complete: true, defaults: never, source: roles/installer/templates/configmaps/config.yaml.j2,
    withheld: AWX works out from these limits how many jobs it may run}
  - &requirements {path: spec.(web_resource_requirements|ee_resource_requirements|redis_resource_requirements|rsyslog_resource_requirements), type: resources, complete: true,
    holds: [cpu, memory], withheld: a new block would replace the operator's own amounts whole}
  - {<<: *requirements, path: spec.postgres_resource_requirements, prunes: &pruned [ephemeral-storage], unless: [own-database]}
  - path: spec.(init_container_resource_requirements|postgres_resource_requirements|postgres_init_container_resource_requirements)
    type: resources
    complete: true
    holds: [cpu, memory]
  - {path: [spec.postgres_storage_requirements.requests.storage, spec.projects_storage_size, spec.metrics_utility_pvc_claim_size], type: storageSize}
  - {path: spec.(affinity|web_affinity|task_affinity), type: affinity, complete: true}
  - {path: spec.security_context_settings, type: podSecurityContext}
  - {path: spec.postgres_security_context_settings, type: securityContext}
  # These strings are pasted into the manifests as they stand.
  - {path: spec.(task_extra_env|web_extra_env|ee_extra_env|rsyslog_extra_env), type: env, yaml: true, complete: true}
  - {path: spec.(tolerations|web_tolerations|task_tolerations|postgres_tolerations), type: tolerations, yaml: true, complete: true}
  - {path: spec.(node_selector|web_node_selector|task_node_selector|postgres_selector), type: nodeSelector, yaml: true, complete: true}
  - path: spec.(topology_spread_constraints|web_topology_spread_constraints|task_topology_spread_constraints)
    type: topologySpreadConstraints
    yaml: true
    complete: true
  - path: spec.(annotations|web_annotations|task_annotations|service_annotations|ingress_annotations|service_account_annotations)
    type: annotations
    yaml: true
  - {path: spec.service_labels, type: labels, yaml: true}
  - {path: spec.(extra_volumes|postgres_extra_volumes), type: volumes, yaml: true, complete: true}
  - path: &mounts spec.(task_extra_volume_mounts|web_extra_volume_mounts|ee_extra_volume_mounts|rsyslog_extra_volume_mounts|init_container_extra_volume_mounts)
    type: volumeMounts
    yaml: true
    complete: true
    unless: [{path: spec.extra_volumes}]
    supplies:
      volumes: ["<metadata.name>-*", <spec.secret_key_secret>, "*secret-key*", ca-trust-extracted, rsyslog-socket, receptor-socket, "pre-stop-*", awx-devel]
  - {path: *mounts, type: volumeMounts, yaml: true, complete: true}
  - {path: spec.postgres_extra_volume_mounts, type: volumeMounts, yaml: true, complete: true, unless: [{path: spec.postgres_extra_volumes}], supplies: {volumes: ["postgres-*"]}}
  - {path: spec.postgres_extra_volume_mounts, type: volumeMounts, yaml: true, complete: true}
  pods:
  - nodeAffinity: [spec.web_affinity.nodeAffinity, spec.affinity.nodeAffinity]
    nodeSelector: [spec.web_node_selector, spec.node_selector]
    priorityClassName: spec.control_plane_priority_class
  - nodeAffinity: [spec.task_affinity.nodeAffinity, spec.affinity.nodeAffinity]
    nodeSelector: [spec.task_node_selector, spec.node_selector]
  - unless: &external [{path: spec.postgres_configuration_secret}]
    nodeSelector: spec.postgres_selector
    priorityClassName: spec.postgres_priority_class
  # A container whose block is absent gets the operator's requests, so only written blocks count.
  - at: spec.(task_resource_requirements|web_resource_requirements|ee_resource_requirements|redis_resource_requirements|rsyslog_resource_requirements)
    resources: .
  - {at: spec.postgres_resource_requirements, resources: ., unless: *external}
  claims:
  - {size: spec.postgres_storage_requirements.requests.storage, class: spec.postgres_storage_class, unless: *external}
  - size: spec.projects_storage_size
    class: spec.projects_storage_class
    when: &persistent [{path: spec.projects_persistence, is: [true]}]
    unless: &existing [{path: spec.projects_existing_claim}]
  constraints:
  - id: awx-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-application-credentials, format: serviceName}}
    why: the operator names volumes and Services after it
    source: roles/installer/templates/deployments/task.yaml.j2, roles/installer/templates/networking/service.yaml.j2
  - id: name-fits-with-metrics-utility-enabled
    path: metadata.name
    check: {name: {template: <metadata.name>-metrics-utility-gather, maxLength: 52}}
    when: &metrics [{path: spec.metrics_utility_enabled, is: [true]}]
    why: the operator names the metrics CronJobs after it
    source: roles/installer/tasks/enable_metrics_utility.yml
  - id: metrics-utility-cronjob-gather-schedule-cron
    path: spec.(metrics_utility_cronjob_gather_schedule|metrics_utility_cronjob_report_schedule)
    check: {format: cron}
    when: *metrics
    why: it becomes a CronJob's schedule
    source: roles/installer/templates/cronjobs/metrics-utility-gather.yaml.j2
  - &pull-policy
    id: awx-image-pull-policy-allowed
    path: spec.image_pull_policy
    check: {oneOf: [Always, IfNotPresent, Never]}
    why: the operator passes it on as written, and Kubernetes takes no lower-case form
    source: roles/installer/templates/deployments/task.yaml.j2
  - id: image-version-required
    path: spec.image_version
    check: required
    when: [{path: spec.image}]
    why: the operator joins image and image_version, and fails without the second
    fix: put the tag here, and only the repository in image
    source: roles/installer/tasks/resources_configuration.yml
  - id: redis-image-version-required
    path: spec.redis_image_version
    check: required
    when: [{path: spec.redis_image}]
    why: the operator joins redis_image and redis_image_version, and fails without the second
    fix: put the tag here, and only the repository in redis_image
    source: roles/installer/tasks/resources_configuration.yml
  - id: image-version-ignored
    path: spec.image_version
    check: ignored
    unless: [{path: spec.image}]
    severity: warn
    why: the operator uses its default image and tag unless image is set too
    fix: set image as well
    source: roles/installer/tasks/resources_configuration.yml
  - id: redis-image-version-ignored
    path: spec.redis_image_version
    check: ignored
    unless: [{path: spec.redis_image}]
    severity: warn
    why: the operator uses its default image and tag unless redis_image is set too
    fix: set redis_image as well
    source: roles/installer/tasks/resources_configuration.yml
  - &postgres-image
    id: awx-postgres-image-ignored
    path: spec.postgres_image
    check: ignored
    unless: [{path: spec.postgres_image_version}]
    severity: warn
    why: the operator uses its default image unless postgres_image_version is set too
    fix: put the tag in postgres_image_version
    source: roles/installer/tasks/database_configuration.yml
  - id: postgres-image-version-ignored
    path: spec.postgres_image_version
    check: ignored
    unless: [{path: spec.postgres_image}]
    severity: warn
    why: the operator uses its default image and tag unless postgres_image is set too
    fix: set postgres_image as well
    source: roles/installer/tasks/database_configuration.yml
  - id: init-container-image-ignored
    path: spec.init_container_image
    check: ignored
    unless: [{path: spec.init_container_image_version}]
    severity: warn
    why: the operator uses its default image unless init_container_image_version is set too
    fix: put the tag in init_container_image_version
    source: roles/installer/tasks/set_images.yml
  - id: init-container-image-version-ignored
    path: spec.init_container_image_version
    check: ignored
    unless: [{path: spec.init_container_image}]
    severity: warn
    why: the operator uses its default image and tag unless init_container_image is set too
    fix: set init_container_image as well
    source: roles/installer/tasks/set_images.yml
  - id: ee-images-name-required
    path: spec.ee_images[].(name|image)
    check: required
    why: the operator writes both into AWX's settings, and fails without one
    source: roles/installer/templates/settings/execution_environments.py.j2
  - id: extra-settings-value-refused
    path: spec.extra_settings[].value
    check: {noneOf: ["http://*", "https://*", "ldap://*", "ldaps://*", "/*", "cn=*", "CN=*", "uid=*", "ou=*", "OU=*"]}
    releases: ">=0.12.0"
    why: the operator pastes it into settings.py as Python, so AWX can't start on bare text
    fix: put quotes inside the value, as in "'text'"
    source: roles/installer/templates/configmaps/config.yaml.j2
  - &settings-file
    id: configmaps-key-fits
    at: spec.extra_settings_files.configmaps[]
    path: .key
    check: {name: {template: <metadata.name>-<.key>-configmap, maxLength: 63}}
    why: the operator names a volume after it
    source: roles/installer/templates/common/volumes/extra_settings_files.yaml.j2
  - {id: secrets-key-fits, <<: *settings-file, at: "spec.extra_settings_files.secrets[]", check: {name: {template: <metadata.name>-<.key>-secret, maxLength: 63}}}
  - id: postgres-init-container-commands-ignored
    path: spec.postgres_init_container_commands
    check: ignored
    unless: [{path: spec.postgres_data_volume_init, is: [true]}]
    severity: warn
    why: the database has an init container only with postgres_data_volume_init
    fix: set postgres_data_volume_init to true
    source: roles/installer/templates/statefulsets/postgres.yaml.j2
  - id: requests-storage-required
    at: spec.postgres_storage_requirements
    path: .requests.storage
    check: required
    unless: *external
    why: this block replaces the operator's default, which leaves the database's claim with no size
    source: roles/installer/templates/statefulsets/postgres.yaml.j2
  # Only warnings, since the claim may be resized or replaced by hand.
  - id: requests-storage-immutable
    path: spec.postgres_storage_requirements.requests.storage
    check: immutable
    default: 8Gi
    unless: *external
    severity: warn
    why: the operator restarts the database in a new StatefulSet, but its claim keeps the old size
    fix: resize the claim yourself
    source: roles/installer/tasks/database_configuration.yml
  - id: postgres-storage-class-immutable
    path: spec.postgres_storage_class
    check: immutable
    unless: *external
    severity: warn
    why: the operator restarts the database in a new StatefulSet, but its claim keeps the old class
    fix: replace the claim yourself
    source: roles/installer/tasks/database_configuration.yml
  - id: projects-storage-class-immutable
    path: spec.(projects_storage_class|projects_storage_access_mode)
    check: immutableOnceSet
    when: *persistent
    unless: *existing
    severity: warn
    why: the operator applies it to the existing claim, and stops when that is refused
    fix: replace the claim yourself
    source: roles/installer/templates/storage/persistent.yaml.j2
  - id: projects-storage-size-grow-only
    path: spec.projects_storage_size
    check: growOnly
    default: 8Gi
    when: *persistent
    unless: *existing
    severity: warn
    why: the operator applies it to the existing claim, which refuses it unless it takes back a failed expansion
    source: roles/installer/templates/storage/persistent.yaml.j2
  - id: projects-storage-access-mode-allowed
    path: spec.projects_storage_access_mode
    check: {oneOf: [ReadWriteMany, ReadWriteOnce, ReadWriteOncePod, ReadOnlyMany]}
    when: *persistent
    unless: *existing
    why: it becomes the claim's access mode
    source: roles/installer/templates/storage/persistent.yaml.j2
  # A warning, since the class is known only by its name.
  - id: projects-storage-access-mode-refused
    path: spec.projects_storage_access_mode
    default: ReadWriteMany
    check: {noneOf: [ReadWriteMany]}
    when: [{path: spec.projects_persistence, is: [true]}, {path: spec.projects_storage_class, is: [local-path, gp2, gp3, rook-ceph-block]}]
    unless: *existing
    severity: warn
    why: a class of that name seldom offers this mode, so the claim would stay Pending
    fix: set it to ReadWriteOnce
    source: roles/installer/templates/storage/persistent.yaml.j2
  - id: task-extra-volume-mounts-refused
    path: spec.(task_extra_volume_mounts|ee_extra_volume_mounts)
    check: {noneOf: ["*mountPath: /var/lib/awx/projects\n*", "*mountPath: /var/lib/awx/projects"]}
    severity: warn
    why: the operator mounts its own volume at /var/lib/awx/projects, and a path takes one mount
    fix: use projects_persistence and projects_existing_claim
    source: roles/installer/templates/deployments/task.yaml.j2
  - id: projects-existing-claim-ignored
    path: spec.(projects_existing_claim|projects_storage_class)
    check: ignored
    unless: *persistent
    severity: warn
    why: without projects_persistence the projects live in an emptyDir
    fix: set projects_persistence to true, or remove it
    source: roles/installer/templates/deployments/task.yaml.j2
  - id: nodeport-port-ignored
    path: spec.nodeport_port
    check: ignored
    unless: [{path: spec.service_type, is: [NodePort, nodeport]}]
    severity: warn
    why: the operator uses it only when service_type is NodePort
    source: roles/installer/templates/networking/service.yaml.j2
  - &node-port
    id: nodeport-port-minimum
    path: spec.nodeport_port
    check: {atLeast: 30000}
    when: [{path: spec.service_type, is: [NodePort, nodeport]}, {path: spec.nodeport_port, above: 0}]
    severity: warn
    why: most clusters allow node ports only from 30000 to 32767
    source: roles/installer/templates/networking/service.yaml.j2
  - {id: nodeport-port-maximum, <<: *node-port, check: {atMost: 32767}}
  - id: loadbalancer-ip-ignored
    path: spec.loadbalancer_ip
    check: ignored
    severity: warn
    why: the operator writes it under a misspelt key, which the API server drops
    fix: ask for the address in service_annotations, as your load balancer documents
    source: roles/installer/templates/networking/service.yaml.j2
  - id: loadbalancer-protocol-refused
    path: spec.loadbalancer_protocol
    check: {noneOf: [https]}
    when: [{path: spec.service_type, default: ClusterIP, is: [ClusterIP, clusterip]}]
    unless: [{path: spec.route_tls_termination_mechanism, is: [Passthrough, passthrough]}]
    why: with a ClusterIP Service it leaves the Service with no port
    fix: remove it, or set service_type to LoadBalancer
    source: roles/installer/templates/networking/service.yaml.j2
  - id: ingress-hosts-ignored
    path: spec.(ingress_hosts|ingress_tls_secret|ingress_class_name|ingress_annotations)
    check: ignored
    unless: [{path: spec.ingress_type}]
    severity: warn
    why: the operator makes no Ingress without ingress_type
    fix: set ingress_type to ingress, or remove it
    source: roles/installer/templates/networking/ingress.yaml.j2
  - id: hostname-required
    path: spec.hostname
    check: required
    when: [ingress, {path: spec.ingress_tls_secret}]
    unless: [{path: spec.ingress_hosts}]
    why: the Ingress would have a TLS entry with an empty host
    fix: set it, or use ingress_hosts
    source: roles/installer/templates/networking/ingress.yaml.j2
  - id: ingress-tls-secret-ignored
    path: spec.ingress_tls_secret
    check: ignored
    when: [ingress, {path: spec.ingress_hosts}]
    severity: warn
    why: with ingress_hosts the operator reads each host's own tls_secret
    fix: move it to tls_secret in ingress_hosts
    source: roles/installer/templates/networking/ingress.yaml.j2
  - id: ingress-hosts-hostname-required
    path: spec.ingress_hosts[].hostname
    check: required
    when: [ingress]
    why: the operator makes a rule from each item's hostname
    source: roles/installer/templates/networking/ingress.yaml.j2
  - &host
    id: ingress-hosts-hostname-refused
    path: spec.ingress_hosts[].hostname
    check: {noneOf: ["*/*", "*:*", "*_*"]}
    when: [ingress]
    why: it becomes an Ingress's host, which is a bare DNS name
    fix: leave out any scheme, port, path or underscore
    source: roles/installer/templates/networking/ingress.yaml.j2
  - {id: hostname-refused, <<: *host, path: spec.hostname, unless: [{path: spec.ingress_hosts}]}
  - id: ingress-path-type-allowed
    path: spec.ingress_path_type
    check: {oneOf: [Prefix, Exact, ImplementationSpecific]}
    when: [ingress]
    why: it becomes the Ingress's pathType
    source: roles/installer/templates/networking/ingress.yaml.j2
  - id: ingress-path-allowed
    path: spec.ingress_path
    check: {oneOf: ["/*"]}
    when: [ingress]
    why: an Ingress's path must be absolute
    fix: start it with /
    source: roles/installer/templates/networking/ingress.yaml.j2
  - id: route-tls-secret-required
    path: spec.route_tls_secret
    check: required
    when: [{path: spec.ingress_type, is: [Route, route]}, {path: spec.route_tls_termination_mechanism, is: [Passthrough, passthrough]}]
    why: with passthrough the pods mount this Secret to serve TLS themselves
    source: roles/installer/templates/deployments/web.yaml.j2
  - id: task-privileged-pod-security
    path: spec.task_privileged
    check: {podSecurity: privileged}
    when: [{path: spec.task_privileged, is: [true]}]
    why: the task container runs privileged
    source: roles/installer/templates/deployments/task.yaml.j2
  - id: uwsgi-listen-queue-size-pod-security
    path: spec.uwsgi_listen_queue_size
    check: {podSecurity: privileged}
    when: [{path: spec.uwsgi_listen_queue_size, above: 128}]
    unless: [{path: spec.security_context_settings.*}]
    why: above 128 the web pods set the unsafe sysctl net.core.somaxconn
    source: roles/installer/templates/deployments/web.yaml.j2
  # OpenShift, where Routes are used, fills in what the restricted level asks for.
  - id: pod-security
    path: spec
    check: {podSecurity: baseline}
    unless: [{path: spec.ingress_type, is: [Route, route]}, {path: spec.task_privileged, is: [true]}]
    why: the operator's containers drop no capabilities, and no field makes them
    source: roles/installer/templates/deployments/task.yaml.j2
  references:
  # In place of one of these four that is absent the operator generates another, under the names in `makes`.
  - {id: admin-password, path: spec.admin_password_secret, to: Secret, source: roles/installer/tasks/admin_password_configuration.yml,
    has: [{value: password, is: key}]}
  - {id: secret-key, path: spec.secret_key_secret, to: Secret, source: roles/installer/templates/deployments/task.yaml.j2,
    has: [{value: secret_key, is: key}]}
  - {id: websocket-secret, path: spec.broadcast_websocket_secret, to: Secret, source: roles/installer/tasks/broadcast_websocket_configuration.yml,
    has: [{value: secret, is: key}]}
  - {id: database-secret, path: spec.postgres_configuration_secret, to: Secret, source: roles/installer/tasks/database_configuration.yml,
    has: [{value: host, is: key}, {value: port, is: key}, {value: database, is: key}, {value: username, is: key}, {value: password, is: key}]}
  - {id: bundle-authority, path: spec.bundle_cacert_secret, to: Secret, source: roles/installer/tasks/load_bundle_cacert_secret.yml,
    has: [{value: bundle-ca.crt, is: key}]}
  - {id: ldap-authority, path: spec.ldap_cacert_secret, to: Secret, source: roles/installer/tasks/load_ldap_cacert_secret.yml,
    has: [{value: ldap-ca.crt, is: key}]}
  - {id: ldap-password, path: spec.ldap_password_secret, to: Secret, source: roles/installer/tasks/load_ldap_password_secret.yml,
    has: [{value: ldap-password, is: key}]}
  - {id: route-certificate, when: [{path: spec.ingress_type, is: [Route, route]}], path: spec.route_tls_secret, to: Secret, source: roles/installer/tasks/load_route_tls_secret.yml,
    has: [{value: tls.crt, is: key}, {value: tls.key, is: key}]}
  - {id: projects-claim, when: *persistent, path: spec.projects_existing_claim, to: PersistentVolumeClaim, source: roles/installer/templates/deployments/task.yaml.j2}
  - &settings {id: settings-config-maps, at: "spec.extra_settings_files.configmaps[]", path: .name, to: ConfigMap, has: [{path: .key, is: key}],
    source: roles/installer/templates/common/volumes/extra_settings_files.yaml.j2}
  - {<<: *settings, id: settings-secrets, at: "spec.extra_settings_files.secrets[]", to: Secret}
  makes:
  - &service
    id: service
    kind: Service
    names: [<metadata.name>-service]
    ports: [http, https, 80, 443, <spec.loadbalancer_port>]
    labels: &labels {app.kubernetes.io/part-of: <metadata.name>, app.kubernetes.io/managed-by: &any "*", app.kubernetes.io/component: *any, app.kubernetes.io/operator-version: *any}
    labelsFrom: spec.(service_labels|additional_labels)
    labelsClosed: true
    source: roles/installer/templates/networking/service.yaml.j2
  - {id: database-service, kind: Service, names: [<metadata.name>-postgres-*], labels: {<<: *labels, app.kubernetes.io/name: *any, app.kubernetes.io/instance: *any}, labelsClosed: true,
    source: roles/installer/templates/statefulsets/postgres.yaml.j2}
  - id: secrets
    kind: Secret
    names: [<metadata.name>-admin-password, <metadata.name>-secret-key, <metadata.name>-broadcast-websocket, <metadata.name>-postgres-configuration,
      <metadata.name>-app-credentials, <metadata.name>-receptor-ca, <metadata.name>-receptor-work-signing]
    source: roles/installer/templates/secrets
  - {id: config-maps, kind: ConfigMap, names: [<metadata.name>-awx-*], source: roles/installer/templates/configmaps}
  - {id: claim, when: *persistent, unless: *existing, kind: PersistentVolumeClaim, names: [<metadata.name>-projects-claim], source: roles/installer/templates/storage/persistent.yaml.j2}
  - {id: account, kind: ServiceAccount, names: [<metadata.name>], source: roles/installer/templates/rbac}
  - {id: deployments, kind: Deployment, names: [<metadata.name>-web, <metadata.name>-task], source: roles/installer/templates/deployments}

- group: awx.ansible.com
  kind: AWXBackup
  plural: awxbackups
  versions: [v1beta1]
  source: roles/backup/templates/management-pod.yml.j2, roles/backup/templates/backup_pvc.yml.j2
  sites:
  - {<<: *requirements, path: spec.backup_resource_requirements, prunes: *pruned}
  - {path: spec.backup_storage_requirements, type: storageSize, unless: &own-claim [{path: spec.backup_pvc}]}
  - {path: spec.db_management_pod_node_selector, type: nodeSelector, yaml: true, complete: true}
  pods:
  - {nodeSelector: spec.db_management_pod_node_selector}
  claims:
  - {size: spec.backup_storage_requirements, class: spec.backup_storage_class, unless: *own-claim}
  constraints:
  - &management-name
    id: awx-backup-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-db-management, format: dnsLabel}}
    why: the operator names a container after it
    source: roles/backup/templates/management-pod.yml.j2
  - id: backup-storage-class-ignored
    path: spec.(backup_storage_class|backup_storage_requirements)
    check: ignored
    when: *own-claim
    severity: warn
    why: with backup_pvc the operator makes no claim of its own
    source: roles/backup/tasks/init.yml
  - {id: awx-backup-image-pull-policy-allowed, <<: *pull-policy, source: roles/backup/templates/management-pod.yml.j2}
  - {id: awx-backup-postgres-image-ignored, <<: *postgres-image, source: roles/backup/tasks/init.yml}
  references:
  - {id: backed-up, unless: &done [{path: status.backupDirectory}], path: spec.deployment_name, to: AWX, source: roles/backup/tasks/awx-cro.yml}
  - {id: backup-claim, unless: *done, path: spec.backup_pvc, to: PersistentVolumeClaim, namespaceFrom: spec.backup_pvc_namespace, source: roles/backup/tasks/init.yml}
  makes:
  - {id: own-claim, unless: *own-claim, kind: PersistentVolumeClaim, names: [<spec.deployment_name>-backup-claim], namespaceFrom: spec.backup_pvc_namespace, source: roles/backup/tasks/init.yml}

- group: awx.ansible.com
  kind: AWXRestore
  plural: awxrestores
  versions: [v1beta1]
  source: roles/restore/templates/management-pod.yml.j2
  leaveAlone: [spec.spec_overrides]
  sites:
  - {<<: *requirements, path: spec.restore_resource_requirements, prunes: *pruned}
  pods:
  - {nodeSelector: spec.db_management_pod_node_selector}
  constraints:
  - {id: awx-restore-name-fits, <<: *management-name, source: roles/restore/templates/management-pod.yml.j2}
  - id: deployment-name-fits
    path: spec.deployment_name
    check: {name: {template: <spec.deployment_name>-application-credentials, format: serviceName}}
    why: it names the restored AWX, and so its volumes and Services
    source: roles/installer/templates/deployments/task.yaml.j2
  - id: backup-pvc-required
    path: spec.(backup_pvc|backup_dir)
    check: required
    unless: [{path: spec.backup_name}]
    why: without backup_name the operator has no other way to find the backup
    fix: set it, or name an AWXBackup in backup_name
    source: roles/restore/tasks/init.yml
  - {id: awx-restore-image-pull-policy-allowed, <<: *pull-policy, source: roles/restore/templates/management-pod.yml.j2}
  - {id: awx-restore-postgres-image-ignored, <<: *postgres-image, source: roles/restore/tasks/init.yml}
  references:
  - &restored {id: restored-backup, unless: [&restored-already {path: status.restoreComplete}], path: spec.backup_name, to: AWXBackup, namespaceFrom: spec.backup_pvc_namespace, source: roles/restore/tasks/init.yml}
  - {<<: *restored, id: restored-claim, unless: [*restored-already, {path: spec.backup_name}], path: spec.backup_pvc, to: PersistentVolumeClaim}

- group: awx.ansible.com
  kind: AWXMeshIngress
  plural: awxmeshingresses
  versions: [v1alpha1]
  source: roles/mesh_ingress/templates/deployment.yml.j2
  idle: [{at: spec.ingress_annotations, when: [{path: spec.ingress_type, default: none, is: [none, Route, route]}]}]
  sites:
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.node_selector, type: nodeSelector, yaml: true, complete: true}
  - {path: spec.tolerations, type: tolerations, yaml: true, complete: true}
  - {path: spec.topology_spread_constraints, type: topologySpreadConstraints, yaml: true, complete: true}
  - {path: spec.ingress_annotations, type: annotations, yaml: true}
  pods:
  - {nodeSelector: spec.node_selector, nodeAffinity: spec.affinity.nodeAffinity}
  constraints:
  - id: awx-mesh-ingress-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-receptor-config, format: serviceName}}
    why: the operator names volumes and a Service after it
    source: roles/mesh_ingress/templates/deployment.yml.j2
  references:
  - {id: mesh-awx, path: spec.deployment_name, to: AWX, source: roles/mesh_ingress/tasks/creation.yml}
  makes:
  - {id: mesh-service, kind: Service, names: [<metadata.name>], ports: [ws, 27199], labelsClosed: true, source: roles/mesh_ingress/templates/service.yml.j2}

operator:
  newest: 2.19.1
  images: [awx-operator]
  packages: [awx-operator]
  source: config/manager/manager.yaml
  watch:
    variables: [WATCH_NAMESPACE]
    whenUnset: all
    source: config/manager/manager.yaml
  installModes:
    releases: ">=2.19.1"
    supported: [OwnNamespace, SingleNamespace, MultiNamespace]
    source: config/manifests/bases/awx-operator.clusterserviceversion.yaml
