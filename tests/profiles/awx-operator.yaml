- good:
    apiVersion: awx.ansible.com/v1beta1
    kind: AWX
    metadata: {name: tower, namespace: ops}
    spec: {service_type: ClusterIP}
  edits:
  - {set: {metadata: {name: automation-for-the-whole-platform-team-eu}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {image: example.com/awx}}, finds: deny spec.image_version operator-requires-field}
  - {set: {spec: {image_pull_policy: always}}, finds: deny spec.image_pull_policy operator-refuses-value}
  - {set: {spec: {init_container_image_version: "1"}}, finds: warn spec.init_container_image_version ignored-field}
  - {set: {spec: {ee_images: [{image: "example.com/ee:1"}]}}, finds: "deny spec.ee_images[0].name operator-requires-field"}
  - {set: {spec: {extra_settings: [{setting: TOWER_URL_BASE, value: "https://tower.example.com"}]}}, finds: "deny spec.extra_settings[0].value operator-refuses-value"}
  - {set: {spec: {extra_settings: [{setting: TOWER_URL_BASE, value: "'https://tower.example.com'"}, {setting: MAX_PAGE_SIZE, value: 50}]}}}
  - {set: {spec: {extra_settings_files: {configmaps: [{name: settings, key: logging.py}]}}}}
  - {set: {spec: {extra_settings_files: {secrets: [{name: settings, key: directory_settings_for_the_whole_platform_team_in_eu.py}]}}}, finds: "deny spec.extra_settings_files.secrets[0].key name-too-long"}
  - {set: {spec: {postgres_init_container_commands: "true"}}, finds: warn spec.postgres_init_container_commands ignored-field}
  - {set: {spec: {postgres_extra_volume_mounts: "- {name: certs, mountPath: /certs}"}}, finds: "deny spec.postgres_extra_volume_mounts volume-not-found"}
  - {set: {spec: {postgres_extra_volume_mounts: "- {name: certs, mountPath: /certs}", postgres_extra_volumes: "- {name: certs, emptyDir: {}}"}}}
  - {set: {spec: {projects_persistence: true, projects_storage_class: local-path}}, finds: warn spec.projects_storage_access_mode operator-refuses-value}
  - {set: {spec: {projects_persistence: true, projects_storage_class: local-path, projects_storage_access_mode: ReadWriteOnce}}}
  - {set: {spec: {extra_volumes: &volume "- {name: plays, emptyDir: {}}", task_extra_volume_mounts: "- name: plays\n  mountPath: /var/lib/awx/projects\n"}}, finds: warn spec.task_extra_volume_mounts operator-refuses-value}
  - {set: {spec: {extra_volumes: *volume, task_extra_volume_mounts: "- name: plays\n  mountPath: /var/lib/awx/projects/plays\n"}}}
  - set: {spec: {uwsgi_listen_queue_size: 512}}
    cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: ops, labels: {pod-security.kubernetes.io/enforce: baseline}}}]
    finds: warn spec.uwsgi_listen_queue_size pod-security-refuses
  - {set: {spec: {ingress_type: ingress, hostname: "https://tower.example.com"}}, finds: deny spec.hostname operator-refuses-value}
  - {stored: {}, set: {spec: {postgres_storage_requirements: {requests: {storage: 20Gi}}}}, finds: warn spec.postgres_storage_requirements.requests.storage immutable-field}
  - stored: {spec: {projects_persistence: true, projects_storage_size: 20Ti}}
    set: {spec: {projects_persistence: true, projects_storage_size: 20Gi}}
    finds: warn spec.projects_storage_size grow-only-field
- good:
    apiVersion: awx.ansible.com/v1beta1
    kind: AWXBackup
    metadata: {name: nightly, namespace: ops}
    spec: {deployment_name: tower}
  edits:
  - {set: {metadata: {name: nightly-1.2}}, finds: deny metadata.name invalid-name}
- good:
    apiVersion: awx.ansible.com/v1beta1
    kind: AWXRestore
    metadata: {name: undo, namespace: ops}
    spec: {deployment_name: tower, backup_name: nightly}
  edits:
  - {set: {spec: {backup_name: null, backup_pvc: backups}}, finds: deny spec.backup_dir operator-requires-field}
- good: &tower {apiVersion: awx.ansible.com/v1beta1, kind: AWX, metadata: {name: tower, namespace: ops}, spec: {service_type: ClusterIP}}
  edits:
  - {set: {spec: {postgres_resource_requirements: &upside-down {requests: {cpu: "2"}, limits: {cpu: "1"}}}}, finds: deny spec.postgres_resource_requirements.requests.cpu request-over-limit}
  - {set: {spec: {postgres_configuration_secret: db, postgres_resource_requirements: *upside-down}}, finds: warn spec.postgres_resource_requirements.requests.cpu request-over-limit}
  - {set: {spec: {postgres_configuration_secret: db, postgres_tolerations: &odd "- {key: a, operator: Exist}"}}, finds: warn spec.postgres_tolerations invalid-toleration}
  - {set: {spec: {tolerations: *odd, web_tolerations: &fine "- {key: a, operator: Exists}"}}, finds: deny spec.tolerations invalid-toleration}
  - {set: {spec: {tolerations: *odd, web_tolerations: *fine, task_tolerations: *fine}}, finds: warn spec.tolerations invalid-toleration}
  - {set: {spec: {projects_storage_size: 8GB}}, finds: warn spec.projects_storage_size invalid-quantity}
  - {set: {spec: {projects_storage_size: 8GB, projects_persistence: true}}, finds: deny spec.projects_storage_size invalid-quantity}
  - {set: {spec: {admin_password_secret: admin}}, cluster: &admin [{kind: Secret, metadata: {name: admin, namespace: ops}, data: {password: eA==}}]}
  - {set: {spec: {admin_password_secret: tower-admin-password}}, cluster: *admin}
  - {set: {spec: {ldap_password_secret: admin}}, cluster: *admin, finds: warn spec.ldap_password_secret reference-mismatch}
  - {set: {spec: {bundle_cacert_secret: roots}}, cluster: *admin, finds: warn spec.bundle_cacert_secret missing-reference}
- good: {apiVersion: awx.ansible.com/v1beta1, kind: AWXBackup, metadata: {name: weekly, namespace: ops}, spec: {deployment_name: tower}}
  edits:
  - {set: {}, cluster: [*tower]}
  - {set: {spec: {deployment_name: awx}}, cluster: [*tower], finds: warn spec.deployment_name missing-reference}
