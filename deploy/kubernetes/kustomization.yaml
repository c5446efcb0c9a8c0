# Build on this from an overlay that names your image and host. See docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: codebreak

resources:
  - postgres.yaml
  - redis.yaml
  - server.yaml
  - projector.yaml
  - ingress.yaml

patches:
  - path: process.patch.yaml
    target: {kind: Deployment, name: codebreak-(server|projector|analytics)}

labels:
  - pairs: {app.kubernetes.io/part-of: codebreak}

configMapGenerator:
  - name: codebreak
    literals:
      # Time for the ingress to learn that a pod is stopping, while the pod still serves.
      - CODEBREAK_DRAIN_S=10
      # Servers leave the projections to the pods of projector.yaml.
      - CODEBREAK_PROJECTING=off
