apiVersion: example.com/v1
kind: RenderFarm
metadata: {name: nightly, namespace: media}
spec:
  workers:
    - name: frames
      resources:
        requests: {cpu: "500", memory: 1Gi}  # 500 cores; 500m was meant
        limits: {cpu: "2", memory: 1Gi}
      tolerations:
        - {key: dedicated, operator: Equal, value: render, effect: NoSchedul}
