# The servers leave the projections to these two. Analytics costs about as much as all the others.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: codebreak-projector
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: codebreak-projector}
  template:
    metadata:
      labels: {app.kubernetes.io/name: codebreak-projector}
    spec:
      containers:
        - name: codebreak
          args: [projections, run, --except, analytics, --metrics-host, 0.0.0.0, --metrics-port, "8000"]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
          startupProbe:
            httpGet: {path: /metrics, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /metrics, port: http}
            timeoutSeconds: 10
            failureThreshold: 6
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: codebreak-analytics
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: codebreak-analytics}
  template:
    metadata:
      labels: {app.kubernetes.io/name: codebreak-analytics}
    spec:
      containers:
        - name: codebreak
          args: [projections, run, --only, analytics, --metrics-host, 0.0.0.0, --metrics-port, "8000"]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
          startupProbe:
            httpGet: {path: /metrics, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /metrics, port: http}
            timeoutSeconds: 10
            failureThreshold: 6
