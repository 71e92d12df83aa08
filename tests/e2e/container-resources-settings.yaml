# In the form that Kubewarden's container-resources policy takes.
memory:
  defaultRequest: 256Mi
  defaultLimit: 512Mi
  maxLimit: 512Mi
cpu:
  defaultRequest: 100m
  defaultLimit: 1
  maxLimit: 4
ignoreImages: ["registry.example.com/tools/*"]
