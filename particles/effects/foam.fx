; Spray along the crest of the wave, which lies along x and runs towards -y.
version = 1

[emitter froth]
sprite = specks/froth
rate = 80
life = 0.5 0.9
shape = line 1080
direction = -90
spread = 70
speed = 100 420
drag = 2
size = 0.6 1.2
angle = 0 360
spin = -80 80
growth = 0:0.6 1:1.2
alpha = 0:0 0.15:0.9 1:0

[emitter spray]
sprite = specks/glow
rate = 220
life = 0.3 0.6
shape = line 1080
direction = -90
spread = 50
speed = 600 1200
drag = 1.5
size = 0.2 0.55
alpha = 0:1 0.7:0.9 1:0

[emitter bubbles]
sprite = specks/bubble
rate = 50
life = 1 1.8
shape = line 1080
speed = 10 70
size = 0.3 1
alpha = 0:0 0.2:0.9 0.8:0.7 1:0
