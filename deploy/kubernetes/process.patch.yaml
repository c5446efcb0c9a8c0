# What the servers and the projectors have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      # A Service named codebreak-server would otherwise add CODEBREAK_SERVER_* variables.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: codebreak
          image: codebreak
          ports:
            - {name: http, containerPort: 8000}
          envFrom:
            - configMapRef: {name: codebreak}
          env:
            - name: CODEBREAK_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: codebreak-db-app, key: uri}
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: {name: codebreak, key: redis-password}
            - name: CODEBREAK_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@codebreak-redis
            - name: CODEBREAK_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: codebreak, key: admin-token, optional: true}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
