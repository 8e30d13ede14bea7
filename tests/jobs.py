from pacman.system.jobs import Jobs


class InlineJobs(Jobs):
    """A job is done before `start` returns, so a test need not wait for it."""

    def start(self, work):
        job = super().start(work)
        job.exception()
        return job


def hear_out(speaker):
    """Wait until the speaker has done all that it was asked, and raise what it ran into."""
    speaker._jobs.wait()
    while speaker._asked:
        speaker._asked.popleft().result()
