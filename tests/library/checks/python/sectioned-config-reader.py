from snippet import load


def failure(text):
    try:
        load(text)
    except ValueError as error:
        return str(error)
    return ""


text = """# comment
[db]
Port = 1
url = a=b # kept

; comment
  more
[web]
  x = 1
[db]
port = 2
"""
assert load(text) == {"db": {"port": "2", "url": "a=b # kept more"}, "web": {"x": "1"}}
assert failure("a=1").startswith("line 1:")
assert failure("[s]\n\noops").startswith("line 3:")
