cluster:
- {kind: OperatorGroup, metadata: {name: own, namespace: shop}, spec: {targetNamespaces: [shop]}}
- {kind: OperatorGroup, metadata: {name: global, namespace: operators}, spec: {}}
bad:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: widget-operator.v1.0.0, namespace: shop}
  spec:
    installModes: [{type: AllNamespaces, supported: true}]
good:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: widget-operator.v1.0.0, namespace: operators}
  spec:
    installModes: [{type: AllNamespaces, supported: true}]
