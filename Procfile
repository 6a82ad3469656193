release: python manage.py release
web: gunicorn --config python:config.gunicorn
worker: python manage.py worker grading
analysis: python manage.py worker analysis
beat: celery --quiet --app config beat
flower: python manage.py flower
