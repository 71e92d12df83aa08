- good:
    apiVersion: solr.apache.org/v1beta1
    kind: SolrCloud
    metadata: {name: books, namespace: search}
    spec:
      dataStorage: {persistent: {pvcTemplate: {spec: {resources: {requests: {storage: 20Gi}}}}}}
      solrSecurity: {authenticationType: Basic, basicAuthSecret: login}
      solrTLS: {pkcs12Secret: {name: tls, key: keystore.p12}, keyStorePasswordSecret: {name: store, key: password}}
      customSolrKubeOptions:
        configMapOptions: {providedConfigMap: books}
        podOptions: {resources: {limits: {memory: 3Gi}}, livenessProbe: {periodSeconds: 30}}
  edits:
  - {set: {}, files: [{kind: Secret, metadata: {name: login, namespace: search}, stringData: {username: a, password: b}}], finds: warn spec.solrSecurity.basicAuthSecret reference-mismatch}
  - {set: {}, files: [{kind: Secret, type: kubernetes.io/basic-auth, metadata: {name: login, namespace: search}, stringData: {username: a, password: b}}]}
  - {set: {}, files: [{kind: ConfigMap, metadata: {name: books, namespace: search}, data: {log4j2.xml: a}}]}
  - {set: {}, files: [{kind: ConfigMap, metadata: {name: books, namespace: search}, data: {solrconfig.xml: a}}], finds: warn spec.customSolrKubeOptions.configMapOptions.providedConfigMap reference-mismatch}
  - {set: {spec: {customSolrKubeOptions: {podOptions: {resources: {limits: {memory: 1Gi}}}}}}, finds: warn spec.customSolrKubeOptions.podOptions.resources.limits.memory operator-refuses-value}
  - {set: {spec: {solrJavaMem: -Xmx512m, customSolrKubeOptions: {podOptions: {resources: {limits: {memory: 1Gi}}}}}}}
  - {stored: {}, set: {spec: {dataStorage: {persistent: {pvcTemplate: {spec: {resources: {requests: {storage: 40Gi}}}}}}}}, finds: warn spec.dataStorage.persistent.pvcTemplate.spec.resources.requests.storage immutable-field}
- good: {apiVersion: solr.apache.org/v1beta1, kind: SolrBackup, metadata: {name: nightly, namespace: search}, spec: {solrCloud: books, repositoryName: bucket, recurrence: {schedule: "@daily"}}}
  edits:
  - {set: {}, files: [{apiVersion: solr.apache.org/v1beta1, kind: SolrCloud, metadata: {name: books, namespace: search}, spec: {backupRepositories: [{name: disk}]}}], finds: warn spec.repositoryName reference-mismatch}
